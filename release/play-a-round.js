// For release/try-web-page: clicks whatever is offered until the round is over, reloads, and logs the status then.
const root = document.querySelector("[init-save]").shadowRoot;
const wasReloaded = performance.getEntriesByType("navigation")[0].type === "reload";
root.querySelector(".play").click();

const timer = setInterval(() => {
  const status = root.querySelector("[role=status]").textContent;
  if (wasReloaded && status) {
    clearInterval(timer);
    console.log(`After a reload: ${status}`);
  } else if (status.includes("Score")) {
    clearInterval(timer);
    setTimeout(() => location.reload(), 3000);
  } else {
    root.querySelector(".move[aria-disabled=false]")?.click();
  }
}, 100);

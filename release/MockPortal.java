import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;

/**
 * Stands in for Central's publisher API on 127.0.0.1. It prints the port it took, accepts one upload with the token in
 * the environment, and saves the bundle in the file that its argument names.
 */
final class MockPortal {
    private static final String ID = "00000000-0000-0000-0000-000000000001";

    private final Path bundle;
    private final String token;

    private MockPortal(Path bundle, String username, String password) {
        this.bundle = bundle;
        this.token = Base64.getEncoder().encodeToString((username + ":" + password).getBytes(UTF_8));
    }

    public static void main(String[] args) throws IOException {
        MockPortal portal =
                new MockPortal(Path.of(args[0]), System.getenv("CENTRAL_USERNAME"), System.getenv("CENTRAL_PASSWORD"));
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", portal::answer);
        server.start();
        System.out.println(server.getAddress().getPort());
    }

    private void answer(HttpExchange exchange) throws IOException {
        // Latin-1 maps bytes to characters one to one, so the zip file survives being a string.
        String body = new String(exchange.getRequestBody().readAllBytes(), ISO_8859_1);
        String call = exchange.getRequestMethod() + " " + exchange.getRequestURI().getPath();
        String authorization = exchange.getRequestHeaders().getFirst("Authorization");
        if (authorization == null || !authorization.endsWith(" " + token)) {
            reply(exchange, 401, "The token is wrong.");
        } else if (call.equals("POST /api/v1/publisher/upload")) {
            upload(exchange, body);
        } else if (call.equals("POST /api/v1/publisher/status") && Files.exists(bundle)) {
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            reply(exchange, 200, """
                    {"deploymentId": "%s", "deploymentState": "VALIDATED", "purls": [], "errors": {}}
                    """.formatted(ID));
        } else {
            reply(exchange, 404, "Unexpected call: " + call);
        }
    }

    private void upload(HttpExchange exchange, String form) throws IOException {
        int field = form.indexOf("name=\"bundle\"");
        if (!String.valueOf(exchange.getRequestURI().getQuery()).contains("publishingType=USER_MANAGED")) {
            reply(exchange, 400, "The upload would be published without the owner's consent.");
        } else if (field < 0 || Files.exists(bundle)) {
            reply(exchange, 400, "Expected exactly one bundle.");
        } else {
            String boundary = form.substring(0, form.indexOf("\r\n"));
            int start = form.indexOf("\r\n\r\n", field) + 4;
            Files.writeString(bundle, form.substring(start, form.indexOf("\r\n" + boundary, start)), ISO_8859_1);
            reply(exchange, 201, ID);
        }
    }

    private static void reply(HttpExchange exchange, int status, String text) throws IOException {
        if (status >= 400) {
            System.err.println("Mock portal: " + text);
        }
        byte[] bytes = text.getBytes(UTF_8);
        exchange.sendResponseHeaders(status, bytes.length);
        exchange.getResponseBody().write(bytes);
        exchange.close();
    }
}

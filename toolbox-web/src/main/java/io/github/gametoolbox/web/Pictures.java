package io.github.gametoolbox.web;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Collection;
import java.util.Locale;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Packs a game's pictures during the build. The page shows them only as images, in which a browser runs no script and loads nothing. */
final class Pictures {

    private static final int MOST_BYTES = 1_000_000;
    private static final String SVG = "http://www.w3.org/2000/svg";

    private Pictures() {}

    static boolean isPicture(String name) {
        return name.toLowerCase(Locale.ROOT).matches(".*\\.(svg|png)");
    }

    /** Gives a data URL for each name. Throws IllegalArgumentException for one that a browser would not show. */
    static Json packed(Collection<String> names, ClassLoader project) throws IOException {
        Json urls = new Json();
        for (String name : names) {
            try (InputStream in = project.getResourceAsStream(name)) {
                if (in == null) {
                    throw refusal(name, "is not on the class path. Give its whole name, with no slash in front.");
                }
                byte[] bytes = in.readNBytes(MOST_BYTES + 1);
                if (bytes.length > MOST_BYTES) {
                    throw refusal(name, "is larger than 1 MB.");
                }
                urls.with(
                        name,
                        "data:" + type(name, bytes) + ";base64,"
                                + Base64.getEncoder().encodeToString(bytes));
            }
        }
        return urls;
    }

    private static String type(String name, byte[] bytes) {
        if (new String(bytes, StandardCharsets.ISO_8859_1).startsWith("\u0089PNG")) {
            return "image/png";
        }
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new ByteArrayInputStream(bytes));
            while (xml.next() != XMLStreamReader.START_ELEMENT) {
                // A comment or a doctype may come first.
            }
            if (!SVG.equals(xml.getNamespaceURI())) {
                throw refusal(name, "must begin with <svg xmlns=\"" + SVG + "\", or no browser shows it.");
            }
            return "image/svg+xml";
        } catch (XMLStreamException e) {
            throw refusal(name, "is neither a PNG nor an SVG file. " + e.getMessage());
        }
    }

    private static IllegalArgumentException refusal(String name, String reason) {
        return new IllegalArgumentException("The picture " + name + " " + reason);
    }
}

package fastloop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fastloop.cli.TestResult.Verdict;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Printable;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes the results of play tests as the XML that build servers read. */
final class JunitReport {
  private static final int HEAD_BYTES = 128;

  private final XMLStreamWriter xml;

  private JunitReport(XMLStreamWriter xml) {
    this.xml = xml;
  }

  static String of(List<TestResult> results) {
    StringWriter text = new StringWriter();
    try {
      new JunitReport(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text))
          .write(results);
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }

  static boolean isOwn(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(HEAD_BYTES), UTF_8).contains("<testsuites name=\"fastloop\"");
    }
  }

  private void write(List<TestResult> results) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    for (String element : List.of("testsuites", "testsuite")) {
      open(element);
      xml.writeAttribute("name", "fastloop");
      xml.writeAttribute("tests", String.valueOf(results.size()));
      xml.writeAttribute("failures", String.valueOf(TestResult.count(results, Verdict.FAILED)));
      xml.writeAttribute("errors", String.valueOf(TestResult.count(results, Verdict.BROKEN)));
      xml.writeAttribute("time", seconds(results.stream().mapToLong(TestResult::nanos).sum()));
    }
    for (TestResult result : results) {
      write(result);
    }
    xml.writeCharacters("\n");
    xml.writeEndDocument();
    xml.close();
  }

  private void write(TestResult result) throws XMLStreamException {
    open("testcase");
    xml.writeAttribute("classname", "fastloop");
    xml.writeAttribute("name", legal(result.name()));
    xml.writeAttribute("file", legal(result.name()));
    xml.writeAttribute("time", seconds(result.nanos()));
    if (result.verdict() != Verdict.PASSED) {
      Diagnostic first =
          result.diagnostics().all().stream().filter(Diagnostic::isError).findFirst().orElseThrow();
      open(result.verdict() == Verdict.FAILED ? "failure" : "error");
      xml.writeAttribute("message", legal(Printable.of(first.place() + ": " + first.message())));
      xml.writeCharacters(legal(result.diagnostics().render()));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private void open(String element) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
  }

  /** Spells out the only two characters that a terminal can print but XML cannot hold. */
  private static String legal(String printable) {
    return printable.replace("\uFFFE", "<U+FFFE>").replace("\uFFFF", "<U+FFFF>");
  }

  private static String seconds(long nanos) {
    return BigDecimal.valueOf(TimeUnit.NANOSECONDS.toMillis(nanos), 3).toPlainString();
  }
}

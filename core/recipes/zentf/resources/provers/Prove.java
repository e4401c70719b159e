import static org.tensorflow.internal.c_api.global.tensorflow.TF_LoadPluggableDeviceLibrary;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tensorflow.Graph;
import org.tensorflow.Result;
import org.tensorflow.Session;
import org.tensorflow.Tensor;
import org.tensorflow.TensorFlow;
import org.tensorflow.internal.c_api.TF_Status;
import org.tensorflow.ndarray.Shape;
import org.tensorflow.ndarray.buffer.DataBuffers;
import org.tensorflow.ndarray.buffer.FloatDataBuffer;
import org.tensorflow.proto.ConfigProto;
import org.tensorflow.proto.GraphDef;
import org.tensorflow.proto.RunMetadata;
import org.tensorflow.proto.RunOptions;
import org.tensorflow.types.TBool;
import org.tensorflow.types.TFloat32;
import org.tensorflow.types.TFloat64;
import org.tensorflow.types.TInt32;
import org.tensorflow.types.TInt64;
import org.tensorflow.types.TUint8;
import org.tensorflow.types.family.TType;

/**
 * Shows whether a TensorFlow CPU plug-in loads in a Java program, does the work, and gets it right.
 *
 * <p>Usage: Prove PACKAGE_FOLDER LIBRARY OP_PREFIX TENSORFLOW_VERSION CASE_FOLDER. Each claim is printed as a
 * PASS or FAIL line. The exit status is 3 if any failed.
 */
public final class Prove {
    // By their numbers in TensorFlow's types.proto.
    private static final Map<String, Class<? extends TType>> TYPES = Map.of(
            "1", TFloat32.class, "2", TFloat64.class, "3", TInt32.class,
            "4", TUint8.class, "9", TInt64.class, "10", TBool.class);

    private final Path folder;
    private final List<String> lines;
    private boolean allHold = true;

    private Prove(Path folder) throws IOException {
        this.folder = folder;
        this.lines = Files.readAllLines(folder.resolve("case.tsv"));
    }

    public static void main(String[] arguments) throws IOException {
        Prove proof = new Prove(Path.of(arguments[4]));
        // This also loads TensorFlow's libraries, which the plug-in needs.
        proof.report("tensorflow", TensorFlow.version().equals(arguments[3]), TensorFlow.version());
        proof.loadPlugin(Path.of(arguments[0]).toRealPath(), arguments[1]);
        proof.runCase(arguments[2]);
        System.exit(proof.allHold ? 0 : 3);
    }

    private void report(String claim, boolean holds, String detail) {
        System.out.printf("%n%s %s: %s%n", holds ? "PASS" : "FAIL", claim, detail);
        allHold &= holds;
    }

    private List<String[]> rows(String key) {
        return lines.stream().map(line -> line.split("\t")).filter(row -> row[0].equals(key))
                .collect(Collectors.toList());
    }

    private void loadPlugin(Path packageFolder, String library) throws IOException {
        try (TF_Status status = TF_Status.newStatus()) {
            TF_LoadPluggableDeviceLibrary(library, status);
            status.throwExceptionIfNotOK();
        } catch (RuntimeException error) {
            report("loaded", false, error.getMessage());
            return;
        }
        String path = new String(Files.readAllBytes(Path.of("/proc/self/maps")), StandardCharsets.UTF_8).lines()
                .filter(line -> line.endsWith("/" + library)).map(line -> line.substring(line.indexOf('/')))
                .findFirst().orElse("");
        boolean isOurs = path.startsWith(packageFolder + "/");
        report("loaded", isOurs, isOurs ? path : library + " came from outside the package: " + path);
    }

    private void runCase(String opPrefix) throws IOException {
        try (Graph graph = new Graph()) {
            graph.importGraphDef(GraphDef.parseFrom(Files.readAllBytes(folder.resolve("model.pb"))));
            try (Session session = new Session(graph, ConfigProto.newBuilder().putDeviceCount("GPU", 0).build())) {
                Session.Runner runner = session.runner().setOptions(
                        RunOptions.newBuilder().setTraceLevel(RunOptions.TraceLevel.SOFTWARE_TRACE).build());
                for (String[] row : rows("input")) {
                    long[] sizes = Arrays.stream(row[3].split(",")).filter(size -> !size.isEmpty())
                            .mapToLong(Long::parseLong).toArray();
                    byte[] values = Files.readAllBytes(folder.resolve(row[4]));
                    runner.feed(row[1], Tensor.of(TYPES.get(row[2]), Shape.of(sizes), DataBuffers.of(values)));
                }
                rows("output").forEach(row -> runner.fetch(row[1]));
                try (Result results = runner.runAndFetchMetadata()) {
                    reportOps(results.getMetadata().orElseThrow(), opPrefix);
                    reportNumbers(results);
                }
            }
        }
    }

    private void reportOps(RunMetadata trace, String prefix) {
        Pattern label = Pattern.compile("= (\\w+)\\(");
        TreeSet<String> ran = trace.getStepStats().getDevStatsList().stream()
                .flatMap(device -> device.getNodeStatsList().stream())
                .flatMap(node -> label.matcher(node.getTimelineLabel()).results().limit(1))
                .map(match -> match.group(1)).collect(Collectors.toCollection(TreeSet::new));
        String own = ran.stream().filter(op -> op.startsWith(prefix)).collect(Collectors.joining(", "));
        report("ops", !own.isEmpty(), own.isEmpty() ? "only " + String.join(", ", ran) + " ran" : own);
    }

    private void reportNumbers(Result results) throws IOException {
        double largest = 0;
        int output = 0;
        for (String[] row : rows("output")) {
            FloatBuffer right = ByteBuffer.wrap(Files.readAllBytes(folder.resolve(row[3])))
                    .order(ByteOrder.nativeOrder()).asFloatBuffer();
            FloatDataBuffer values = results.get(output++).asRawTensor().data().asFloats();
            if (values.size() != right.limit()) {
                report("numbers", false, row[1] + " has the wrong size");
                return;
            }
            double scale = Double.parseDouble(row[2]);
            for (int at = 0; at < right.limit(); at++) {
                // Math.max lets a NaN through.
                largest = Math.max(largest, Math.abs(values.getFloat(at) - right.get(at)) / scale);
            }
        }
        double tolerance = Double.parseDouble(rows("tolerance").get(0)[1]);
        report("numbers", largest <= tolerance, String.format(Locale.ROOT,
                "The largest difference from %s is %.1e. The limit is %.0e.",
                rows("reference").get(0)[1], largest, tolerance));
    }
}

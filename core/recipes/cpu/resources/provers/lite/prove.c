// Runs model.tflite on input.bin, with TensorFlow Lite's own kernels and then with XNNPACK's, and compares
// the results with expected.bin. Start it in its own folder. It exits with 3 if anything is wrong.

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "tensorflow/lite/c/c_api.h"
#include "tensorflow/lite/c/c_api_experimental.h"
#include "tensorflow/lite/delegates/xnnpack/xnnpack_delegate.h"

enum { Stop = 3, MostValues = 1024, InnerTensor = 1 };
static const double tolerance = 1e-4;

typedef struct
{
    float values[MostValues];
    size_t count;
} Floats;

static void require(bool holds, const char *claim, const char *problem)
{
    if (holds)
        return;
    printf("FAIL %s: %s\n", claim, problem);
    exit(Stop);
}

static Floats readFloats(const char *path)
{
    Floats floats;
    FILE *file = fopen(path, "rb");
    floats.count = file == NULL ? 0 : fread(floats.values, sizeof(float), MostValues, file);
    require(floats.count > 0, "lite-loads", "input.bin or expected.bin is missing or empty");
    fclose(file);
    return floats;
}

static double largestDifference(const Floats *results, const Floats *expected)
{
    double largest = 0;
    for (size_t index = 0; index < expected->count; ++index) {
        const double difference = fabs(results->values[index] - expected->values[index]);
        largest = isnan(difference) ? INFINITY : fmax(largest, difference);
    }
    return largest;
}

static void prove(const char *claim, const TfLiteModel *model, TfLiteDelegate *delegate)
{
    const Floats input = readFloats("input.bin");
    const Floats expected = readFloats("expected.bin");
    Floats results;

    TfLiteInterpreterOptions *options = TfLiteInterpreterOptionsCreate();
    if (delegate != NULL)
        TfLiteInterpreterOptionsAddDelegate(options, delegate);
    TfLiteInterpreter *interpreter = TfLiteInterpreterCreate(model, options);
    require(interpreter != NULL && TfLiteInterpreterAllocateTensors(interpreter) == kTfLiteOk, claim,
            "the model could not be prepared");
    TfLiteTensor *first = TfLiteInterpreterGetInputTensor(interpreter, 0);
    require(TfLiteTensorCopyFromBuffer(first, input.values, input.count * sizeof(float)) == kTfLiteOk, claim,
            "the input has another size than the model's");
    require(TfLiteInterpreterInvoke(interpreter) == kTfLiteOk, claim, "the model failed to run");
    const TfLiteTensor *last = TfLiteInterpreterGetOutputTensor(interpreter, 0);
    require(TfLiteTensorCopyToBuffer(last, results.values, expected.count * sizeof(float)) == kTfLiteOk,
            claim, "the result has another size than expected");

    // A delegate keeps the tensors inside its part of the model to itself.
    const bool wasDelegated = TfLiteTensorData(TfLiteInterpreterGetTensor(interpreter, InnerTensor)) == NULL;
    require(wasDelegated || delegate == NULL, claim, "XNNPACK was added, but did not take the model");
    const double difference = largestDifference(&results, &expected);
    printf("%s %s: %s. The largest difference is %.1e. The limit is %.0e.\n",
           difference <= tolerance ? "PASS" : "FAIL", claim,
           wasDelegated && delegate == NULL
               ? "this release hands the model to XNNPACK by itself, so they did not run"
               : "they ran the model",
           difference, tolerance);
    if (difference > tolerance)
        exit(Stop);
    TfLiteInterpreterDelete(interpreter);
    TfLiteInterpreterOptionsDelete(options);
}

int main(void)
{
    // What was proven before a crash must reach the log.
    setvbuf(stdout, NULL, _IOLBF, 0);
    TfLiteModel *model = TfLiteModelCreateFromFile("model.tflite");
    require(model != NULL, "lite-loads", "model.tflite could not be read");
    printf("PASS lite-loads: version %s\n", TfLiteVersion());
    prove("lite-builtin", model, NULL);

    const TfLiteXNNPackDelegateOptions options = TfLiteXNNPackDelegateOptionsDefault();
    TfLiteDelegate *xnnpack = TfLiteXNNPackDelegateCreate(&options);
    require(xnnpack != NULL, "lite-xnnpack", "XNNPACK does not support this processor");
    prove("lite-xnnpack", model, xnnpack);
    TfLiteXNNPackDelegateDelete(xnnpack);
    TfLiteModelDelete(model);
    return 0;
}

#include "tensorflow/lite/c/c_api_experimental.h"
#include "tensorflow/lite/delegates/xnnpack/xnnpack_delegate.h"

#include <cstring>
#include <fstream>
#include <vector>

struct TfLiteModel
{
};
struct TfLiteDelegate
{
};
struct TfLiteTensor
{
    std::vector<float> values;
};
struct TfLiteInterpreterOptions
{
    bool hasDelegate = false;
};
struct TfLiteInterpreter
{
    bool hasDelegate;
    TfLiteTensor input, inner, output;
};

const char *TfLiteVersion()
{
    return "of the stand-in";
}
TfLiteModel *TfLiteModelCreateFromFile(const char *path)
{
    return std::ifstream(path) ? new TfLiteModel : nullptr;
}
void TfLiteModelDelete(TfLiteModel *model)
{
    delete model;
}

TfLiteXNNPackDelegateOptions TfLiteXNNPackDelegateOptionsDefault()
{
    return {1};
}
TfLiteDelegate *TfLiteXNNPackDelegateCreate(const TfLiteXNNPackDelegateOptions *)
{
    return new TfLiteDelegate;
}
void TfLiteXNNPackDelegateDelete(TfLiteDelegate *delegate)
{
    delete delegate;
}

TfLiteInterpreterOptions *TfLiteInterpreterOptionsCreate()
{
    return new TfLiteInterpreterOptions;
}
void TfLiteInterpreterOptionsAddDelegate(TfLiteInterpreterOptions *options, TfLiteDelegate *)
{
    options->hasDelegate = true;
}
void TfLiteInterpreterOptionsDelete(TfLiteInterpreterOptions *options)
{
    delete options;
}

TfLiteInterpreter *TfLiteInterpreterCreate(const TfLiteModel *, const TfLiteInterpreterOptions *options)
{
    return new TfLiteInterpreter{options->hasDelegate, {}, {}, {}};
}

TfLiteStatus TfLiteInterpreterAllocateTensors(TfLiteInterpreter *interpreter)
{
    interpreter->inner.values.resize(interpreter->hasDelegate ? 0 : 1);
    return kTfLiteOk;
}

TfLiteStatus TfLiteInterpreterInvoke(TfLiteInterpreter *interpreter)
{
    interpreter->output = interpreter->input;
    for (float &value : interpreter->output.values)
        value *= value;
    return kTfLiteOk;
}

TfLiteTensor *TfLiteInterpreterGetInputTensor(TfLiteInterpreter *interpreter, int)
{
    return &interpreter->input;
}
TfLiteTensor *TfLiteInterpreterGetTensor(TfLiteInterpreter *interpreter, int)
{
    return &interpreter->inner;
}
const TfLiteTensor *TfLiteInterpreterGetOutputTensor(TfLiteInterpreter *interpreter, int)
{
    return &interpreter->output;
}
void TfLiteInterpreterDelete(TfLiteInterpreter *interpreter)
{
    delete interpreter;
}

TfLiteStatus TfLiteTensorCopyFromBuffer(TfLiteTensor *tensor, const void *data, size_t size)
{
    const auto *first = static_cast<const float *>(data);
    tensor->values.assign(first, first + size / sizeof(float));
    return kTfLiteOk;
}

TfLiteStatus TfLiteTensorCopyToBuffer(const TfLiteTensor *tensor, void *data, size_t size)
{
    if (size != tensor->values.size() * sizeof(float))
        return kTfLiteError;
    std::memcpy(data, tensor->values.data(), size);
    return kTfLiteOk;
}

const void *TfLiteTensorData(const TfLiteTensor *tensor)
{
    return tensor->values.empty() ? nullptr : tensor->values.data();
}

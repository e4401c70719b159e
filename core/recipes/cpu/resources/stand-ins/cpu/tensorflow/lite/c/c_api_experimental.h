#pragma once

#include "tensorflow/lite/c/c_api.h"

C_API TfLiteTensor *TfLiteInterpreterGetTensor(TfLiteInterpreter *interpreter, int index);

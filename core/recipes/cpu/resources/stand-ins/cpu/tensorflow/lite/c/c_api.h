#pragma once

#include "tensorflow/compiler/types.h"

C_API const char *TfLiteVersion(void);
C_API TfLiteModel *TfLiteModelCreateFromFile(const char *path);
C_API void TfLiteModelDelete(TfLiteModel *model);
C_API TfLiteInterpreterOptions *TfLiteInterpreterOptionsCreate(void);
C_API void TfLiteInterpreterOptionsAddDelegate(TfLiteInterpreterOptions *options, TfLiteDelegate *delegate);
C_API void TfLiteInterpreterOptionsDelete(TfLiteInterpreterOptions *options);
C_API TfLiteInterpreter *TfLiteInterpreterCreate(const TfLiteModel *model,
                                                 const TfLiteInterpreterOptions *options);
C_API TfLiteStatus TfLiteInterpreterAllocateTensors(TfLiteInterpreter *interpreter);
C_API TfLiteStatus TfLiteInterpreterInvoke(TfLiteInterpreter *interpreter);
C_API TfLiteTensor *TfLiteInterpreterGetInputTensor(TfLiteInterpreter *interpreter, int index);
C_API const TfLiteTensor *TfLiteInterpreterGetOutputTensor(TfLiteInterpreter *interpreter, int index);
C_API void TfLiteInterpreterDelete(TfLiteInterpreter *interpreter);
C_API TfLiteStatus TfLiteTensorCopyFromBuffer(TfLiteTensor *tensor, const void *data, size_t size);
C_API TfLiteStatus TfLiteTensorCopyToBuffer(const TfLiteTensor *tensor, void *data, size_t size);
C_API const void *TfLiteTensorData(const TfLiteTensor *tensor);

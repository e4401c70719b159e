#pragma once

// Like some of the real API's headers, this one lies outside tensorflow/lite.
#include <stddef.h>

typedef enum { kTfLiteOk, kTfLiteError } TfLiteStatus;
typedef struct TfLiteModel TfLiteModel;
typedef struct TfLiteTensor TfLiteTensor;
typedef struct TfLiteDelegate TfLiteDelegate;
typedef struct TfLiteInterpreter TfLiteInterpreter;
typedef struct TfLiteInterpreterOptions TfLiteInterpreterOptions;

#ifdef __cplusplus
#define C_API extern "C"
#else
#define C_API
#endif

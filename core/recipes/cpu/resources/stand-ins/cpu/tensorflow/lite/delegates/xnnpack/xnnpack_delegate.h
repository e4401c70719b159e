#pragma once

#include "tensorflow/compiler/types.h"

typedef struct
{
    int num_threads;
} TfLiteXNNPackDelegateOptions;

C_API TfLiteXNNPackDelegateOptions TfLiteXNNPackDelegateOptionsDefault(void);
C_API TfLiteDelegate *TfLiteXNNPackDelegateCreate(const TfLiteXNNPackDelegateOptions *options);
C_API void TfLiteXNNPackDelegateDelete(TfLiteDelegate *delegate);

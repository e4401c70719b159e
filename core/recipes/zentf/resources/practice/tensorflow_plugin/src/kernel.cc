// The _PracticeMatMul op: its definition and its CPU kernel.

#include "tensorflow/c/kernels.h"
#include "tensorflow/c/ops.h"

#include <array>
#include <cstdint>
#include <cstdio>
#include <memory>

namespace {

constexpr const char *opName = "_PracticeMatMul";

using Status = std::unique_ptr<TF_Status, decltype(&TF_DeleteStatus)>;
using Tensor = std::unique_ptr<TF_Tensor, decltype(&TF_DeleteTensor)>;

Status newStatus()
{
    return {TF_NewStatus(), TF_DeleteStatus};
}

Tensor input(TF_OpKernelContext *context, int index, const Status &status)
{
    TF_Tensor *tensor = nullptr;
    TF_GetInput(context, index, &tensor, status.get());
    return {tensor, TF_DeleteTensor};
}

void multiply(void * /*kernel*/, TF_OpKernelContext *context)
{
    const Status status = newStatus();
    const Tensor left = input(context, 0, status);
    const Tensor right = input(context, 1, status);
    if (!left || !right || TF_NumDims(left.get()) != 2 || TF_NumDims(right.get()) != 2
        || TF_Dim(left.get(), 1) != TF_Dim(right.get(), 0)) {
        TF_SetStatus(status.get(), TF_INVALID_ARGUMENT, "The matrices do not fit together");
        TF_OpKernelContext_Failure(context, status.get());
        return;
    }

    const int64_t rows = TF_Dim(left.get(), 0);
    const int64_t inner = TF_Dim(left.get(), 1);
    const int64_t columns = TF_Dim(right.get(), 1);
    const std::array<int64_t, 2> shape{rows, columns};
    const Tensor product(TF_AllocateOutput(context, 0, TF_FLOAT, shape.data(), 2,
                                           rows * columns * sizeof(float), status.get()),
                         TF_DeleteTensor);
    if (TF_GetCode(status.get()) != TF_OK) {
        TF_OpKernelContext_Failure(context, status.get());
        return;
    }

    const auto *a = static_cast<const float *>(TF_TensorData(left.get()));
    const auto *b = static_cast<const float *>(TF_TensorData(right.get()));
    auto *out = static_cast<float *>(TF_TensorData(product.get()));
    for (int64_t row = 0; row < rows; ++row) {
        for (int64_t column = 0; column < columns; ++column) {
            float sum = 0;
            for (int64_t k = 0; k < inner; ++k)
                sum += a[row * inner + k] * b[k * columns + column];
            out[row * columns + column] = sum;
        }
    }
}

} // namespace

void TF_InitKernel()
{
    const Status status = newStatus();
    TF_OpDefinitionBuilder *op = TF_NewOpDefinitionBuilder(opName);
    TF_OpDefinitionBuilderAddInput(op, "a: float");
    TF_OpDefinitionBuilderAddInput(op, "b: float");
    TF_OpDefinitionBuilderAddOutput(op, "product: float");
    TF_OpDefinitionBuilderSetShapeInferenceFunction(op, TF_ShapeInferenceContextSetUnknownShape);
    TF_RegisterOpDefinition(op, status.get());
    if (TF_GetCode(status.get()) == TF_OK) {
        TF_RegisterKernelBuilder(opName, TF_NewKernelBuilder(opName, "CPU", nullptr, multiply, nullptr),
                                 status.get());
    }
    if (TF_GetCode(status.get()) != TF_OK)
        std::fprintf(stderr, "Cannot register %s: %s\n", opName, TF_Message(status.get()));
}

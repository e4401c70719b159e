#include "wizards/cuda/gpu_page.h"

namespace tfb::cuda {

QList<DraftPage *> makePages(Draft &draft)
{
    return {new GpuPage(draft)};
}

} // namespace tfb::cuda

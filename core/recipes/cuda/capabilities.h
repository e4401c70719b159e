#pragma once

#include "core/base/version.h"

#include <optional>

namespace tfb::cuda {

// GPU code for one compute capability: machine code, and perhaps PTX, which the driver compiles.
struct Code
{
    int capability = 0;
    bool hasPtx = false;
    QString suffix = {};

    QString name() const { return "sm_" + QString::number(capability) + suffix; }
    bool operator==(const Code &) const = default;
};
using Codes = QList<Code>;

struct ParsedCodes
{
    Codes codes; // ascending
    QStringList unreadable;
};

// Takes 12.0, 120, sm_120, compute_120 and 12.0+PTX, in lists of any kind. The newest gets PTX if it is
// given as a number.
ParsedCodes parseCodes(const QStringList &typed);
Codes codesFor(const QList<int> &capabilities);

// As HERMETIC_CUDA_COMPUTE_CAPABILITIES takes them. Dotted numbers would be sorted as text there.
QString codeList(const Codes &codes);
QString dotted(int capability);
// "12.0 (sm_120)"
QString described(int capability);

enum class Reach { None, Ptx, MachineCode };
Reach reachOf(const Codes &codes, int capability);

// By the tables. Nothing if the compiler or the capability is newer than they are.
std::optional<bool> toolkitCompiles(const Version &toolkit, const Code &code);
std::optional<bool> clangCompiles(int clang, const Code &code);
bool isNewerThanTables(int capability);

// Zero for a name that the tables do not know.
int capabilityOfCard(const QString &name);

} // namespace tfb::cuda

#pragma once

#include <QString>

#include <optional>

namespace tfb {

// Puts one of ssh's questions to the user: a password, a second factor, or whether to trust a host key.
// Nothing if they decline. The answer is kept nowhere.
std::optional<QString> askForSsh(const QString &question);

} // namespace tfb

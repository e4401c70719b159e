#pragma once

#include <QString>

namespace tfb {

// Replaces the system's language, such as with pt_BR.
inline constexpr const char *languageVariable = "TFBUILD_LANGUAGE";

// What both programs do first: name the application, load its translations, and start the
// rotating application log, which also takes Qt's own messages.
void setUpApplication(const QString &program);

void logEvent(const QString &text);

} // namespace tfb

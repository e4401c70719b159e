#pragma once

#include <QString>

namespace tfb {

// What both programs do first: name the application, load its translations, and start the
// rotating application log, which also takes Qt's own messages.
void setUpApplication(const QString &program);

void logEvent(const QString &text);

} // namespace tfb

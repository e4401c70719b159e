#pragma once

#include <QString>

namespace tfb {

// Replaces the system's language, such as with pt_BR.
inline constexpr const char *languageVariable = "TFBUILD_LANGUAGE";

// What both programs do first: name the application, load its translations, and start the
// rotating application log, which also takes Qt's own messages.
void setUpApplication(const QString &program);

// Whether a language other than English is in use.
bool isTranslated();

// While one exists, this thread's texts are not translated.
class InEnglish
{
public:
    InEnglish();
    InEnglish(const InEnglish &) = delete;
    InEnglish &operator=(const InEnglish &) = delete;
    ~InEnglish();
};

void logEvent(const QString &text);

} // namespace tfb

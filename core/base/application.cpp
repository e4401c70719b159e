#include "core/base/application.h"

#include "core/base/paths.h"
#include "core/base/secrets.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

namespace tfb {

static const char *const loggerName = "tfbuild";

static void writeLog(spdlog::level::level_enum level, const QString &text)
{
    if (const auto logger = spdlog::get(loggerName))
        logger->log(level, "{}", withoutSecrets(text).toStdString());
}

static void startLog(const QString &program)
{
    constexpr size_t fileSize = 1 << 20;
    constexpr size_t olderFiles = 3;
    try {
        const QString path = logFolder() + '/' + program + ".log";
        const auto logger = spdlog::rotating_logger_mt(loggerName, path.toStdString(), fileSize, olderFiles);
        logger->set_pattern("%Y-%m-%d %H:%M:%S.%e %P %l: %v");
        logger->flush_on(spdlog::level::info);
    } catch (const spdlog::spdlog_ex &) {
        return; // Most commands still work in a read-only home.
    }
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &text) {
        writeLog(spdlog::level::warn, text);
        if (type == QtFatalMsg || type == QtCriticalMsg)
            std::fprintf(stderr, "%s\n", qPrintable(text));
    });
}

static thread_local int requestsForEnglish = 0;

namespace {

class SuspendableTranslator final : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *text, const char *comment, int count) const override
    {
        return requestsForEnglish > 0 ? QString() : QTranslator::translate(context, text, comment, count);
    }
};

} // namespace

static void installTranslation(QTranslator *translator, const QLocale &locale, const QString &name,
                               const QString &folder)
{
    if (translator->load(locale, name, "_", folder))
        QCoreApplication::installTranslator(translator);
}

void setUpApplication(const QString &program)
{
    QCoreApplication::setOrganizationName("tfbuild");
    QCoreApplication::setApplicationName(program);
    QCoreApplication::setApplicationVersion(TFBUILD_VERSION);
    if (const QString language = qEnvironmentVariable(languageVariable); !language.isEmpty())
        QLocale::setDefault(QLocale(language));
    // English has a file too, for its plurals.
    QCoreApplication *application = QCoreApplication::instance();
    installTranslation(new QTranslator(application), QLocale(QLocale::English), "tfbuild", ":/i18n");
    installTranslation(new SuspendableTranslator(application), QLocale(), "tfbuild", ":/i18n");
    installTranslation(new SuspendableTranslator(application), QLocale(), "qtbase",
                       QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    startLog(program);
}

bool isTranslated()
{
    const QString language = QLocale().uiLanguages().value(0);
    return language != "C" && !language.startsWith("en");
}

InEnglish::InEnglish()
{
    ++requestsForEnglish;
}

InEnglish::~InEnglish()
{
    --requestsForEnglish;
}

void logEvent(const QString &text)
{
    writeLog(spdlog::level::info, text);
}

} // namespace tfb

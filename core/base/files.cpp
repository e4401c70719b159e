#include "core/base/files.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace tfb {

QString readUserText(const QString &path)
{
    constexpr qint64 limit = 1 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("Cannot read %1: %2. Check the path.").arg(path, file.errorString()));
    const QByteArray bytes = file.read(limit + 1);
    if (bytes.size() > limit)
        throw Error(
            Tr::tr("%1 is larger than the limit of 1 MiB. Check that you chose the right file.").arg(path));

    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        throw Error(Tr::tr("%1 is not UTF-8 text. Save it as UTF-8 and try again.").arg(path));
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

QString writeProblem(const QFileDevice &file)
{
    return file.error() == QFileDevice::NoError ? qt_error_string() : file.errorString();
}

// A pipe, a terminal or /dev/stdout is written to, since replacing it would destroy it.
static bool isStream(const QFileInfo &target)
{
    const QString path = target.absoluteFilePath();
    return (target.exists() && !target.isFile()) || path.startsWith("/dev/std") || path.startsWith("/dev/fd/")
           || path.startsWith("/proc/");
}

void saveFile(const QString &path, const QByteArray &content, bool executable)
{
    const auto write = [&](QFileDevice &file, QIODevice::OpenMode mode) {
        return file.open(mode | QIODevice::Unbuffered) && file.write(content) == content.size();
    };
    const auto failure = [&](const QFileDevice &file) {
        return Error(Tr::tr("Cannot write %1: %2. Check that the folder exists and has free space.")
                         .arg(path, writeProblem(file)));
    };
    if (isStream(QFileInfo(path))) {
        if (QFile stream(path); !write(stream, QIODevice::Append))
            throw failure(stream);
        return;
    }
    if (QSaveFile file(path); !write(file, QIODevice::WriteOnly) || !file.commit())
        throw failure(file);
    if (executable)
        QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner | QFile::ExeUser);
}

QString resourceText(const QString &name)
{
    QFile file(":/" + name);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(
            Tr::tr("This copy of the app is missing its built-in file %1. Build the app again.").arg(name));
    return QString::fromUtf8(file.readAll());
}

} // namespace tfb

#pragma once

#include <QStringList>

namespace tfb {

// Secrets are recognised in two ways: by shape, such as a login in a URL or a variable called DB_PASSWORD,
// and by value, once such a shape has been seen in the environment or a settings file.

// Removes both kinds. The values are those of this process's environment.
QString withoutSecrets(const QString &text);
// By shape alone.
bool containsSecret(const QString &text);

// Secret values, each in every encoding that tools are known to print it in.
class KnownSecrets
{
public:
    // Finds them by their shapes, in lines such as those that "env" prints.
    explicit KnownSecrets(const QString &text = {});

    QString removeFrom(QString text) const;
    // Keeps the length, since a step's log is followed by byte offset.
    QByteArray mask(QByteArray bytes) const;
    // How many of the last bytes may be the start of a secret whose rest has not been read yet.
    qsizetype unfinishedAtEnd(const QByteArray &block) const;

private:
    void add(const QString &secret);

    QByteArrayList m_values; // longest first
};

} // namespace tfb

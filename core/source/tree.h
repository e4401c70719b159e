#pragma once

#include "core/source/checkout.h"
#include "core/source/repository.h"

#include <functional>

namespace tfb {

// Reading folders and git repositories without writing to them, for use inside core/source.

// A source's files at one moment. What does not exist is empty.
class Tree
{
public:
    virtual ~Tree() = default;
    virtual QByteArray bytes(const QString &path) const = 0;
    virtual QStringList subfolders(const QString &path) const = 0;

    QString text(const QString &path) const { return QString::fromUtf8(bytes(path)).remove('\r'); }
};

class CommitTree final : public Tree
{
public:
    explicit CommitTree(const git_object *commit)
        : m_commit(commit)
    {}

    QByteArray bytes(const QString &path) const override;
    QStringList subfolders(const QString &path) const override;

private:
    const git_object *m_commit;
};

using ReadTree = std::function<void(const Tree &)>;
using ReadRepository = std::function<void(git_repository *)>;

// Fills in a checkout whose location and ref are set. The functions read what else is wanted of the ref's
// files, and of the repository if there is one.
void readCheckout(Checkout &checkout, const ReadTree &readTree, const ReadRepository &readRepository = {});

// The same for a workspace in resources/.
void readEmbedded(Checkout &checkout, const QString &name, const ReadTree &readTree);

} // namespace tfb

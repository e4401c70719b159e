#pragma once

#include "core/source/libgit2.h"

#include <QString>

#include <memory>

namespace tfb::git {

// Owning pointers and errors for libgit2, for use inside core/source.

template<typename Object, const auto &release>
class Handle
{
public:
    Handle() = default;
    Handle(const Handle &) = delete;
    Handle &operator=(const Handle &) = delete;
    ~Handle() { release(m_object); }

    Object **out() { return &m_object; }
    operator Object *() const { return m_object; }

private:
    Object *m_object = nullptr;
};

using Repository = Handle<git_repository, git_repository_free>;
using Object = Handle<git_object, git_object_free>;
using Reference = Handle<git_reference, git_reference_free>;
using ReferenceIterator = Handle<git_reference_iterator, git_reference_iterator_free>;

void initialise();
QString lastError();

} // namespace tfb::git

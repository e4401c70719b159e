#pragma once

#include "core/base/json.h"
#include "core/source/git.h"

namespace tfb {

// Questions about a git repository, however it was cloned. None of them writes to it.

// False if the folder is no repository. Throws Error if it is one that cannot be read.
bool openRepository(const QString &folder, git::Repository &repository);

// Short name to full name.
StringMap listRefs(git_repository *repository);
bool findCommit(git_repository *repository, const QString &revision, git::Object &commit);
// Empty if HEAD is on no branch.
QString currentBranch(git_repository *repository);
bool hasUncommittedChanges(git_repository *repository);
// True if it is a partial clone that has not downloaded all of the commit's files.
bool lacksFilesOf(git_repository *repository, const git_object *commit);

} // namespace tfb

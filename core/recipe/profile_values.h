#pragma once

#include "core/model/key.h"
#include "core/recipe/profile_syntax.h"

namespace tfb {

// One key's value, between a profile and the answers. The readers throw Error.

void readValue(const ProfileSyntax &syntax, const Key &key, const toml::node &node, Answers &answers);
// As TOML.
QString writtenValue(const Key &key, const Answers &answers);
// Throws if it holds a secret or a control character.
void requireStorableValue(const Key &key, const Answers &answers);
// Makes its paths absolute.
void resolveValue(const Key &key, Answers &answers, const QString &baseFolder);

[[noreturn]] void rejectAt(const toml::node &node, const QString &problem);

} // namespace tfb

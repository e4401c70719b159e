#include "core/recipe/kit/activation.h"

#include "core/base/parts.h"
#include "core/base/tr.h"
#include "core/model/shell.h"
#include "core/recipe/kit/steps.h"

namespace tfb {

QString activationText(const Activation &activation)
{
    const QString undo = R"sh(if command -v tfbuild_deactivate >/dev/null; then tfbuild_deactivate; fi
for tfbuild_name in %1; do
  eval "[ -z \"\${$tfbuild_name+set}\" ] || tfbuild_old_$tfbuild_name=\$$tfbuild_name"
done
tfbuild_deactivate() {
  for tfbuild_name in %1; do
    if eval "[ -n \"\${tfbuild_old_$tfbuild_name+set}\" ]"; then
      eval "$tfbuild_name=\$tfbuild_old_$tfbuild_name"
    else
      unset "$tfbuild_name"
    fi
    unset "tfbuild_old_$tfbuild_name"
  done
  [ -z "${tfbuild_has_short_name-}" ] || unset -f deactivate
  unset tfbuild_name tfbuild_has_short_name
  unset -f tfbuild_deactivate
}
if [ "$(command -v deactivate)" != deactivate ]; then
  tfbuild_has_short_name=yes
  deactivate() { tfbuild_deactivate; }
fi

)sh";
    const QStringList names = QStringList{"PS1"} + activation.changed + activation.settings.keys();
    QString text = undo.arg(names.join(' ')) + "PS1=" + shellQuote('(' + activation.prompt + ") ")
                   + "\"${PS1-}\"\n" + activation.lines;
    for (auto setting = activation.settings.begin(); setting != activation.settings.end(); ++setting)
        text += "export " + setting.key() + '=' + shellQuote(setting.value()) + '\n';
    return text;
}

static QString refusal(const QString &condition, const QString &message)
{
    return "if " + condition + "; then\n  echo " + shellQuote(message)
           + " >&2\n  return 1 2>/dev/null || exit 1\nfi\n";
}

QList<PlanFile> pythonActivation(const Inputs &inputs, const Setup &setup, Activation activation)
{
    const QString python = provenPython(inputs, setup);
    QString folders = folderOf(python);
    QList<PlanFile> files;
    if (inputs.existingPython.isEmpty()) {
        // A conda environment would otherwise prefer the packages in ~/.local.
        activation.settings["PYTHONNOUSERSITE"] = "1";
    } else {
        // The user's may have another name, such as python3.12.
        files << PlanFile{setup.result + "/bin/python", "#!/bin/sh\nexec " + shellQuote(python) + " \"$@\"\n",
                          true};
        folders.prepend(setup.result + "/bin:");
    }
    activation.lines.prepend("export PATH=" + shellQuote(folders) + ":\"$PATH\"\n");
    activation.changed << "PATH";

    const QString gone = Tr::tr("This result is gone: %1 no longer exists. Build it again.");
    const QString unproven = Tr::tr("This result has not passed its proof, so it must not be used.");
    const QString text =
        "# " + Tr::tr("Use this file with \"source\". \"deactivate\" undoes it.") + '\n'
        + refusal("[ ! -x " + shellQuote(python) + " ]", gone.arg(python))
        + refusal("[ ! -d " + shellQuote(setup.result) + " ]", gone.arg(setup.result))
        + refusal("[ ! -e " + shellQuote(setup.seal()) + R"( ] && [ -z "${TFBUILD_PROVING-}" ])", unproven)
        // Only one Python can be the active one.
        + R"sh([ "$(command -v deactivate)" != deactivate ] || deactivate)sh" + '\n'
        + activationText(activation);
    return files << PlanFile{setup.result + "/activate.sh", text};
}

QString pythonActivationPath(const Inputs &inputs, const Setup &setup)
{
    return inputs.reuse.script.isEmpty() ? setup.result + "/activate.sh" : inputs.reuse.script;
}

Instruction pythonActivationGuide(const Inputs &inputs, const Setup &setup)
{
    return {Tr::tr("To use it in a terminal that you open yourself, run this command there first. \"python\" "
                   "then starts this result's Python. To undo this, run \"deactivate\"."),
            "source " + shellQuote(pythonActivationPath(inputs, setup))};
}

} // namespace tfb

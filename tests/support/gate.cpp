#include "tests/support/gate.h"

#include "core/journal/run_folder.h"
#include "tests/support/sources.h"

namespace tfb::test {

GatedSource::GatedSource(const Sandbox &sandbox, const QString &name)
    : m_sandbox(sandbox)
    , m_path(makeRepository(sandbox, name))
{
    // The sleep leaves Bazel's reach, as the compilers under CMake and Ninja do.
    const QString wait = QString("(setsid sleep 900 >/dev/null 2>&1 &); touch %1/waiting; "
                                 "until [ -e %1/open ]; do sleep 0.1; done; cp $< $@")
                             .arg(sandbox.path());
    sandbox.write(m_path + "/gate/BUILD", ("genrule(name = 'gate', srcs = ['round'], outs = ['passed'], "
                                           "visibility = ['//visibility:public'], cmd = '"
                                           + wait + "')")
                                              .toUtf8());
    sandbox.write(m_path + "/gate/round", QByteArray::number(m_round));
    commit("tensorflow_plugin/tools/pip_package/BUILD", "data = [", "data = ['//gate', ");
}

void GatedSource::commit(const QString &file, const QString &from, const QString &to) const
{
    m_sandbox.write(m_path + '/' + file, readAll(m_path + '/' + file).replace(from, to).toUtf8());
    commitAll(m_path);
}

void GatedSource::close()
{
    QFile::remove(m_sandbox.path("open"));
    QFile::remove(m_sandbox.path("waiting"));
    m_sandbox.write(m_path + "/gate/round", QByteArray::number(++m_round));
    commitAll(m_path);
}

void GatedSource::open() const
{
    m_sandbox.write("open", {});
}

bool GatedSource::isReached() const
{
    const QString sign = m_sandbox.path("waiting");
    waitUntil([&] { return QFile::exists(sign) || !readRun(listRuns().first()).isRunning(); }, 1200);
    if (!QFile::exists(sign))
        qWarning().noquote() << tfbuild({"status", "last"}).all()
                             << readIfThere(listRuns().first().log()).right(1000);
    return QFile::exists(sign);
}

} // namespace tfb::test

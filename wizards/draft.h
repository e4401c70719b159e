#pragma once

#include "core/planning/planning.h"
#include "ui/widgets/latest_job.h"

#include <QTimer>

#include <atomic>

namespace tfb {

// The answers being given, and what is known so far of the source and machine that they name.
// Pages edit it and observe it; all slow work happens here, off the GUI thread.
class Draft : public QObject
{
    Q_OBJECT

public:
    // Answers with no recipe get the one that suits this machine, once that has been looked at.
    explicit Draft(const Answers &answers);
    ~Draft() override;

    const Inputs &inputs() const { return m_inputs; }
    const Answers &answers() const { return m_inputs.answers; }
    // Why the answers cannot be stored, or empty.
    QString problem() const;

    template<typename Value>
    void set(const Field<Value> &answer, const std::type_identity_t<Value> &value)
    {
        if (std::exchange(answer.in(m_inputs.answers), value) != value)
            answersChanged();
    }
    template<typename Value, typename Owner>
    void set(Value Owner::*member, const std::type_identity_t<Value> &value)
    {
        set(Field<Value>(member), value);
    }

    // For several answers at once. Fields show the new values.
    void replace(const Answers &answers);
    void apply(const Cure &cure);
    const CheckGroups &checks() const;

    // With the route that the recipe suggests. Each recipe keeps its own source, for when the user returns to
    // it.
    void chooseRecipe(const QString &recipe);
    void chooseRoute(const QString &route, bool practice);
    bool hasRecipe() const { return m_toPropose != ToPropose::Recipe; }

    // Whether the user would lose anything if the draft went.
    bool hasUnsavedChanges() const { return m_wasEdited && answers() != m_saved; }
    void markSaved(const Answers &answers) { m_saved = answers; }

    // Plans for the machine that the file describes. With no file, the answers' own machine is asked.
    void setFactsFile(const QString &path);
    QString factsFile() const { return m_factsFile; }

    // Probes the machine and reads the source again.
    void recheck();
    void rereadSource();
    bool isProbing() const { return m_probe.isBusy() || m_probedFor != machineKey(); }
    bool isReadingSource() const;
    bool isSettled() const { return !isProbing() && !isReadingSource(); }

    void download();
    void cancelDownload();
    bool isDownloading() const { return m_download.isBusy(); }
    int downloadPercent() const { return m_transfer->percent; }
    QString downloadError() const { return m_downloadError; }

signals:
    void changed();
    void replaced();

private:
    struct Transfer
    {
        std::atomic<int> percent = 0;
        std::atomic<bool> cancelled = false;
    };

    enum class ToPropose { Recipe, Route, Nothing };

    struct SourceChoice
    {
        QString source;
        QString ref;
    };

    QStringList machineKey() const;
    QString workspaceRoot() const;
    void takeAnswers(Answers answers);
    Answers proposedAnswers() const;
    void answersChanged();
    void announce();
    void probe();

    Inputs m_inputs;
    mutable std::optional<CheckGroups> m_checks;
    ToPropose m_toPropose;
    std::optional<QString> m_suggestedVersion; // none once the user has given a version
    bool m_wasEdited = false;
    Answers m_saved;
    QString m_factsFile;
    QMap<std::pair<QString, bool>, SourceChoice> m_sources; // by recipe and practice
    QStringList m_askedFor; // the last reading of the source, which may still be under way
    QStringList m_readFor;
    QStringList m_probedFor;
    QTimer m_typingPause;
    LatestJob m_probe;
    LatestJob m_read;
    LatestJob m_download;
    std::shared_ptr<Transfer> m_transfer = std::make_shared<Transfer>();
    QString m_downloadUrl;
    QString m_downloadError;
};

} // namespace tfb

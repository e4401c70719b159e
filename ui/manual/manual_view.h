#pragma once

#include <QTextBrowser>

namespace tfb {

// The pages of docs/, which are built into the app so that they need no internet.
class ManualView final : public QTextBrowser
{
public:
    ManualView();

    // Such as "first-build.md" or "cli.md#folders".
    void showPage(const QString &page);

protected:
    void doSetSource(const QUrl &url, QTextDocument::ResourceType type) override;
    QVariant loadResource(int type, const QUrl &url) override;

private:
    void loosenLayout();
    void scrollToHeading(const QString &anchor);
};

// In a window of its own, so that the user can follow it while they use the app.
void showManual(QWidget *window, const QString &page);

} // namespace tfb

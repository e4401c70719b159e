// The peers of "scripts/benchmark start": an empty window, or with an argument the least that one can use.

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QPushButton>

static void addControls(QMainWindow &window)
{
    window.menuBar()->addMenu("File");
    window.setCentralWidget(new QWidget);
    auto *column = new QVBoxLayout(window.centralWidget());
    column->addWidget(new QLabel("Get TensorFlow working on your hardware"));
    for (int button = 0; button < 6; ++button)
        column->addWidget(new QPushButton("Check my installation"));
}

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    QMainWindow window;
    window.resize(1120, 760);
    if (argc > 1)
        addControls(window);
    window.show();
    return QApplication::exec();
}

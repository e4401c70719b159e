// The peer of "scripts/benchmark start".

#include <QApplication>
#include <QMainWindow>

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    QMainWindow window;
    window.resize(1120, 680);
    window.show();
    return QApplication::exec();
}

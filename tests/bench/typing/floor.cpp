// The least that a Qt editor can be: a bare QPlainTextEdit on a file.

#include <QApplication>
#include <QFile>
#include <QPlainTextEdit>

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    QFile file(QApplication::arguments().last());
    if (!file.open(QIODevice::ReadOnly))
        return 2;
    QPlainTextEdit editor(QString::fromUtf8(file.readAll()));
    editor.show();
    return QApplication::exec();
}

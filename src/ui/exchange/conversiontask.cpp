#include "ui/exchange/conversiontask.h"

#include "ui_listingdialog.h"

namespace stet {

using namespace std::chrono_literals;

ConversionTask::ConversionTask(const WindowParts &parts, QString topic)
    : m_parts(parts),
      m_topic(std::move(topic)),
      m_patience(parts.workspace.clock(), [this] { m_parts.banners.post(m_topic, m_waiting); })
{
}

void ConversionTask::begin(const QString &doing, std::unique_ptr<QObject> job, Cancel cancel)
{
    m_job = std::move(job);
    m_waiting = {.tone = Banner::Tone::Info, .text = doing, .canBeClosed = false};
    if (cancel == Cancel::Offered) {
        m_waiting.choices.append({tr("Cancel"), [this] {
                                      end();
                                      emit abandoned();
                                  }});
    }
    m_parts.banners.withdraw(m_topic);
    m_patience.start(400ms);
    emit runningChanged(true);
}

void ConversionTask::end()
{
    m_job.reset();
    m_patience.stop();
    m_parts.banners.withdraw(m_topic);
    emit runningChanged(false);
}

void ConversionTask::fail(const Error &error)
{
    // A topic of its own, so that it outlasts the next errand of a series.
    m_parts.banners.postError(m_topic + "Failure", error.fullText());
    emit abandoned();
}

Banner::Choice listingChoice(QWidget &window, const QString &title, const QStringList &lines)
{
    return {ConversionTask::tr("Details…"), [&window, title, lines] {
                auto *dialog = new QDialog(&window);
                Ui::ListingDialog ui;
                ui.setupUi(dialog);
                dialog->setAttribute(Qt::WA_DeleteOnClose);
                dialog->setWindowTitle(title);
                ui.lines->setAccessibleName(title);
                ui.lines->setPlainText(lines.join(u"\n\n"));
                QObject::connect(ui.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
                dialog->show();
            }};
}

} // namespace stet

#include "ui/models/keyfield.h"

#include "ui/widgets/controls.h"
#include "ui_keyfield.h"

namespace stet {

KeyField::KeyField(ModelService &models) : m_ui(std::make_unique<Ui::KeyField>()), m_models(models)
{
    m_ui->setupUi(this);
    m_ui->test->setEnabled(false);
    connect(m_ui->key, &QLineEdit::textChanged, this, [this] { m_ui->test->setEnabled(hasUnsavedKey()); });
    connect(m_ui->test, &QPushButton::clicked, this, &KeyField::testAndSave);
    connect(m_ui->remove, &QPushButton::clicked, this, &KeyField::remove);
    connect(m_ui->allowPlain, &QCheckBox::clicked, this, [this](bool allows) {
        m_models.setAllowsPlainKey(m_server, allows);
        emit keyChanged();
    });
}

KeyField::~KeyField() = default;

void KeyField::setServer(const ModelChoice &server)
{
    if (accountOf(server) == accountOf(m_server))
        return;
    m_server = server;
    m_test.reset();
    m_ui->key->setText({}); // Unlike clear(), this cannot be undone.
    m_ui->allowPlain->setVisible(!server.baseUrl.isEmpty() && exposesKey(server.baseUrl));
    m_ui->allowPlain->setChecked(m_models.allowsPlainKey(server));
    showPlace();
}

bool KeyField::hasUnsavedKey() const
{
    return !m_ui->key->text().trimmed().isEmpty();
}

void KeyField::testAndSave()
{
    const QString key = m_ui->key->text().trimmed();
    controls::restyle(*m_ui->keyNote, "role", "muted");
    m_ui->keyNote->setText(tr("Testing the key…"));
    m_test = m_models.listModels(m_server, ModelKind::Chat, key);
    m_test->onFinished(this, [this, key](const Result<QList<ListedModel>> &listed) {
        // Some compatible servers have no list to test a key on.
        const bool cannotTell =
            !listed && listed.error().code == ErrorCode::Rejected && !needsKey(m_server.provider);
        if (listed || cannotTell)
            save(key);
        else
            showProblem({.message = listed.error().message});
    });
}

void KeyField::save(const QString &key)
{
    m_ui->key->setText({});
    m_ui->keyNote->setText(tr("Saving the key…"));
    m_storing = m_models.keys().save(m_server, key);
    m_storing->onFinished(this, [this](const Result<void> &saved) {
        showPlace();
        if (!saved)
            showProblem(saved.error());
    });
    emit keyChanged();
}

void KeyField::remove()
{
    m_storing = m_models.keys().remove(m_server);
    m_storing->onFinished(this, [this](const Result<void> &removed) {
        showPlace();
        if (!removed)
            showProblem(removed.error());
        emit keyChanged();
    });
}

void KeyField::showPlace()
{
    const Keys::Place place = m_models.keys().placeOf(m_server);
    QString note;
    switch (place) {
    case Keys::Place::Memory:
        note = tr("The key is held until Stet exits, and is not written down.");
        break;
    case Keys::Place::Environment:
        note = tr("Stet is using the key in %1.").arg(keyVariable(m_server.provider));
        break;
    case Keys::Place::Keychain:
        note = tr("The key is saved in this computer’s keychain.");
        break;
    case Keys::Place::Nowhere:
        note = tr("A key is kept only in this computer’s keychain.");
    }
    controls::restyle(*m_ui->keyNote, "role", "muted");
    m_ui->keyNote->setText(note);
    m_ui->key->setPlaceholderText(place != Keys::Place::Nowhere ? tr("Paste another key to replace it")
                                  : needsKey(m_server.provider) ? tr("Paste your key")
                                                                : tr("Only if the server asks for one"));
    m_ui->remove->setVisible(place == Keys::Place::Memory || place == Keys::Place::Keychain);
}

void KeyField::showProblem(const Error &error)
{
    controls::restyle(*m_ui->keyNote, "role", "error");
    m_ui->keyNote->setText(error.fullText());
}

} // namespace stet

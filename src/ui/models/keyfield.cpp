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
    connect(m_ui->workspace, &QLineEdit::textEdited, this,
            [this](const QString &id) { m_models.setWorkspace(m_server, id); });
    connect(m_ui->workspace, &QLineEdit::editingFinished, this, [this] {
        if (m_ui->workspace->isModified())
            emit keyChanged();
    });
    connect(m_ui->allowPlain, &QCheckBox::clicked, this, [this](bool allows) {
        m_models.setAllowsPlainKey(m_server, allows);
        emit keyChanged();
    });
}

KeyField::~KeyField()
{
    m_ui->workspace->disconnect(this); // It reports losing the focus as the window goes.
}

void KeyField::setServer(const ModelChoice &server, bool needsKey)
{
    if (accountOf(server) == accountOf(m_server) && needsKey == m_needsKey)
        return;
    m_server = server;
    m_needsKey = needsKey;
    m_ui->workspaceBox->setVisible(server.provider == Provider::Anthropic);
    m_ui->workspace->setText(m_models.workspaceOf(server));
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
        const bool cannotTell = !listed && listed.error().code == ErrorCode::Rejected && !m_needsKey;
        if (listed || cannotTell)
            save(key);
        else
            showProblem(listed.error().code == ErrorCode::BadKey ? Error{.message = listed.error().message}
                                                                 : listed.error());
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
                                  : m_needsKey                  ? tr("Paste your key")
                                                                : tr("Only if the server asks for one"));
    m_ui->remove->setVisible(place == Keys::Place::Memory || place == Keys::Place::Keychain);
}

void KeyField::showProblem(const Error &error)
{
    controls::restyle(*m_ui->keyNote, "role", "error");
    m_ui->keyNote->setText(error.fullText());
}

} // namespace stet

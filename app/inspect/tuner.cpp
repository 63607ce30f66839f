#include "inspect/tuner.hpp"

#include "host/failure.hpp"
#include "host/outputs.hpp"

namespace lunge::app {
namespace {

std::pair<std::string, std::string> identity_of(const Kind& kind) {
    return {kind.name, kind.made_for};
}

}  // namespace

KindId listed_kind_of(KindId kind, const Setup& setup) {
    std::size_t end = setup.kinds.size();
    for (KindId listed = 0; kind >= setup.kinds.size() && listed < setup.kinds.size(); ++listed) {
        end += setup.kinds[listed].variants.size();
        if (kind < end) return listed;
    }
    return kind;
}

void Tuner::report(std::string status, bool failed) {
    status_ = std::move(status);
    failed_ = failed;
}

const Setting* Tuner::find(std::optional<KindId> kind, std::string_view table, std::string_view field) const {
    for (const auto& [edit, identity] : edits_) {
        if (edit.kind == kind && edit.table == table && edit.field == field) return &edit.value;
    }
    return nullptr;
}

bool Tuner::build(const std::vector<Edit>& edits, const Game& game) {
    Scene scene = game.scene;
    if (!unedited_) unedited_ = Setup{.catalog = scene.setup.catalog, .kinds = scene.setup.kinds};
    scene.setup.catalog = unedited_->catalog;
    scene.setup.kinds = unedited_->kinds;
    for (const Edit& each : edits) {
        if (const std::optional<Error> error = apply_edit(each.edit, scene.setup)) {
            report(error->message(), true);
            return false;
        }
    }
    loading_.emplace(std::move(scene));
    report("", false);
    return true;
}

void Tuner::change(const TuningEdit& edit, const Game& game) {
    std::vector<Edit> edits = edits_;
    const auto old = std::ranges::find_if(edits, [&edit](const Edit& each) {
        return each.edit.kind == edit.kind && each.edit.table == edit.table && each.edit.field == edit.field;
    });
    Edit added{edit, identity_of(edit.kind ? game.scene.setup.kinds.at(*edit.kind) : Kind{})};
    if (old != edits.end()) {
        added.edit.before = old->edit.before;
        edits.erase(old);
    }
    edits.push_back(std::move(added));
    if (build(edits, game)) edits_ = std::move(edits);
}

void Tuner::lay_over(const Game& game) {
    loading_.reset();
    unedited_.reset();
    const std::vector<Kind>& kinds = game.scene.setup.kinds;
    Setup trial{.catalog = game.scene.setup.catalog, .kinds = kinds};
    in_force_.clear();
    for (Edit each : edits_) {
        const auto kind = std::ranges::find(kinds, each.kind, identity_of);
        if (each.edit.kind) each.edit.kind = static_cast<KindId>(kind - kinds.begin());
        const std::optional<Setting> in_files = value_in(trial, each.edit);
        if (apply_edit(each.edit, trial)) continue;
        // The files may have changed other parts of a list or a table.
        if (each.edit.before && std::holds_alternative<SettingList>(each.edit.value))
            each.edit.value = value_in(trial, each.edit).value_or(each.edit.value);
        each.edit.before = in_files;
        in_force_.push_back(std::move(each));
    }
    const bool is_whole = in_force_.size() == edits_.size();
    edits_ = in_force_;
    if (!edits_.empty()) build(edits_, game);
    if (!is_whole) report("Changes that no longer fit the scene were dropped", true);
}

std::unique_ptr<Game> Tuner::take() {
    if (!loading_ || !loading_->advance()) return nullptr;
    std::unique_ptr<Game> game;
    try {
        game = loading_->take();
        in_force_ = edits_;
    } catch (const Failure& failure) {
        report(failure.what(), true);
        edits_ = in_force_;
    }
    loading_.reset();
    return game;
}

void Tuner::save(const Game& game) try {
    std::vector<TuningEdit> edits;
    std::ranges::transform(edits_, std::back_inserter(edits), &Edit::edit);
    std::string names;
    for (const EditedFile& file : value_or_fail(files_with_edits(game.scene, edits))) {
        fail_on(write_whole_file(file.path, file.bytes));
        names += (names.empty() ? "" : " and ") + file.path.string();
    }
    edits_.clear();
    in_force_.clear();
    unedited_.reset();
    report(names.empty() ? "The files already have these values" : "Saved to " + names, false);
} catch (const Failure& failure) {
    report(failure.what(), true);
}

}  // namespace lunge::app

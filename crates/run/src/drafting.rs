//! Whose map a run is on, and in an editor, the draft that its changes are kept in.

use pursuit_locale::Message;

use crate::save::{MapKind, Save, SavedMap, Versioned};
use crate::{CheckedRequest, Run, Uid};

/// Each sitting drafts under its own run's id, so two tabs never write over one another.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drafting {
    pub name: String,
    /// The kept map that this is, or is a change of.
    pub kept_as: Option<Uid>,
    /// Its code as this sitting last knew it.
    kept_code: Option<String>,
    /// The code of the link's map that this is a change of.
    link: Option<String>,
    /// The draft that was opened, and its version. The first change takes its place.
    opened: Option<(Uid, u64)>,
    /// The map as it was opened, or last told to the save.
    told: Option<String>,
    /// Of this sitting's draft, or 0 until it has one.
    version: u64,
    /// The draft and any that it has replaced.
    news: Save,
}

impl Drafting {
    /// The code of the map that was asked for, if any, and whose it is.
    pub fn asked_by(request: &CheckedRequest) -> (Option<String>, Self) {
        let (name, link) = (request.map_name.clone().unwrap_or_default(), request.map.clone());
        (link.clone(), Self { name, link, ..Self::default() })
    }

    /// What a person's Play opens. In an editor, that is their last work on the link's map, or with no
    /// link, on any.
    pub fn played(request: &CheckedRequest, save: &Save) -> (Option<String>, Self) {
        let is_wanted = |map: &SavedMap| match &request.map {
            Some(link) => matches!(&map.kind, MapKind::DraftOfLink(from) if from == link),
            None => map.game == request.game.id,
        };
        let candidates = save.maps.iter().filter(|(_, map)| request.mode.edits_map && is_wanted(map));
        let turn = |id| save.maps.entry(id).map(|entry| entry.turn);
        let latest = candidates.max_by_key(|(id, map)| (turn(*id), map.kind != MapKind::Kept));
        latest.and_then(|(id, _)| Self::of(id, save)).unwrap_or_else(|| Self::asked_by(request))
    }

    /// One of the save's maps.
    pub fn of(id: Uid, save: &Save) -> Option<(Option<String>, Self)> {
        let Versioned { version, value, .. } = save.maps.entry(id)?;
        let SavedMap { name, code, kind, .. } = value.clone()?;
        let draft = Self { name, opened: Some((id, *version)), ..Self::default() };
        let drafting = match kind {
            MapKind::Kept => Self { kept_as: Some(id), opened: None, ..draft },
            MapKind::Draft => draft,
            MapKind::DraftOfMap(kept) => Self { kept_as: Some(kept), ..draft },
            MapKind::DraftOfLink(link) => Self { link: Some(link), ..draft },
        };
        let kept_code = drafting.kept_as.and_then(|kept| save.maps.get(kept)).map(|kept| kept.code.clone());
        Some((Some(code), Self { kept_code, ..drafting }))
    }

    /// For a run that is continued on the map with this code.
    pub fn of_code(code: Option<&str>, request: &CheckedRequest, save: &Save) -> Self {
        let own = save.maps.iter().find(|(_, map)| Some(map.code.as_str()) == code && request.map.is_none());
        own.and_then(|(id, _)| Self::of(id, save)).unwrap_or_else(|| Self::asked_by(request)).1
    }

    /// For the run that follows `run` on the same map.
    pub fn again(&self, run: &Run) -> Self {
        let opened = if self.version > 0 { Some((run.identity().id, self.version)) } else { self.opened };
        Self { opened, version: 0, news: Save::default(), ..self.clone() }
    }

    pub fn begin(&mut self, run: &Run) {
        self.told = run.map();
    }

    /// Keeping the map has been undone, so it is a draft again.
    pub fn forget_keeping(&mut self, save: &Save) {
        self.kept_code = self.kept_as.and_then(|id| save.maps.get(id)).map(|kept| kept.code.clone());
        self.told = None;
    }

    /// The kept map may have been renamed since it was opened.
    pub fn name_in<'a>(&'a self, save: &'a Save) -> &'a str {
        self.kept_as.and_then(|id| save.maps.get(id)).map_or(&self.name, |kept| &kept.name)
    }

    pub fn has_news(&self, run: &Run) -> bool {
        run.mode().edits_map && run.map() != self.told
    }

    /// All the news so far, so that each telling can replace the last.
    pub fn news(&mut self, run: &Run, turn: u64) -> Save {
        if self.has_news(run) {
            let kind = match (self.kept_as, &self.link) {
                (Some(kept), _) => MapKind::DraftOfMap(kept),
                (None, Some(link)) => MapKind::DraftOfLink(link.clone()),
                (None, None) => MapKind::Draft,
            };
            self.set_draft(run, map_of(run, &self.name, kind), turn);
        }
        self.news.clone()
    }

    /// Keeps the run's map: over the one that it came from, unless another tab has changed that since.
    /// Otherwise it is a new one, unless it has a twin.
    pub fn keep(
        &mut self,
        run: &Run,
        name: &str,
        as_copy: bool,
        fresh_id: Uid,
        save: &mut Save,
    ) -> Result<(), Message> {
        let Some(map) = map_of(run, name.trim(), MapKind::Kept) else { return Ok(()) };
        let twin = save.maps.iter().find(|(_, kept)| **kept == map).map(|(id, _)| id);
        let is_unchanged =
            |id: &Uid| save.maps.get(*id).is_none_or(|kept| Some(&kept.code) == self.kept_code.as_ref());
        let id = self.kept_as.filter(|id| !as_copy && is_unchanged(id)).or(twin).unwrap_or(fresh_id);
        save.put_map(id, map)?;
        self.kept_code = run.map();
        (self.kept_as, self.link) = (Some(id), None);
        self.name = self.name_in(save).into();
        if run.mode().edits_map {
            self.set_draft(run, None, save.next_turn());
            save.merge(self.news.clone());
        }
        Ok(())
    }

    fn set_draft(&mut self, run: &Run, draft: Option<SavedMap>, turn: u64) {
        if let Some((id, version)) = self.opened.take() {
            self.news.maps.offer(id, Versioned { version, turn, value: None });
        }
        self.version += 1;
        self.told = run.map();
        self.news.maps.offer(run.identity().id, Versioned { version: self.version, turn, value: draft });
    }
}

fn map_of(run: &Run, name: &str, kind: MapKind) -> Option<SavedMap> {
    Some(SavedMap { game: run.game().id.into(), name: name.into(), code: run.map()?, kind })
}

//! Which screen shows. Screens follow the address's fragment, so Back works and any static server will do.

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    /// These hold an episode's id.
    Episode(String),
    /// It leads to `Play`, after starting Classic if no game is in progress.
    Start(String),
    Play(String),
    Edit(String),
    Share(String),
    /// These hold a homework's id: for the pupil, and for the teacher.
    Sit(String),
    Class(String),
    /// A finished party's, by the id of its game.
    Standings(String),
    BigScreen,
    /// A packed episode, homework or result.
    Link(String),
    Homework(String),
    Result(String),
    Unknown,
}

impl Route {
    pub fn parse(fragment: &str) -> Self {
        let path = fragment.trim_start_matches('/');
        match path.split_once('/') {
            None if path.is_empty() => Self::Home,
            None if path == "big-screen" => Self::BigScreen,
            Some(("standings", id)) => Self::Standings(id.into()),
            Some(("edit", id)) => Self::Edit(id.into()),
            Some(("share", id)) => Self::Share(id.into()),
            Some(("link", packed)) => Self::Link(packed.into()),
            Some(("episode", id)) => Self::Episode(id.into()),
            Some(("start", id)) => Self::Start(id.into()),
            Some(("play", id)) => Self::Play(id.into()),
            Some(("sit", id)) => Self::Sit(id.into()),
            Some(("class", id)) => Self::Class(id.into()),
            Some(("homework", packed)) => Self::Homework(packed.into()),
            Some(("result", packed)) => Self::Result(packed.into()),
            _ => Self::Unknown,
        }
    }

    pub fn fragment(&self) -> String {
        let (screen, rest) = match self {
            Self::Home | Self::Unknown => return "/".into(),
            Self::BigScreen => return "/big-screen".into(),
            Self::Standings(id) => ("standings", id),
            Self::Edit(id) => ("edit", id),
            Self::Share(id) => ("share", id),
            Self::Link(packed) => ("link", packed),
            Self::Episode(id) => ("episode", id),
            Self::Start(id) => ("start", id),
            Self::Play(id) => ("play", id),
            Self::Sit(id) => ("sit", id),
            Self::Class(id) => ("class", id),
            Self::Homework(packed) => ("homework", packed),
            Self::Result(packed) => ("result", packed),
        };
        format!("/{screen}/{rest}")
    }

    pub fn href(&self) -> String {
        format!("#{}", self.fragment())
    }
}

//! A message as plain data, and its conversion to serenity's builders.

use serenity::builder::{
    CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton, CreateEmbed, CreateEmbedFooter,
    CreateInteractionResponseMessage, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};
pub use serenity::model::application::ButtonStyle;
use serenity::model::channel::ReactionType;

use super::api::Body;
use super::buttons::ButtonId;
use super::context::Context;
use super::rows::even_rows;
use super::tiles::Emoji;
use crate::game::PlayerId;
use crate::service::Error;

/// Discord's limit on the rows of buttons and the menus of one message, together.
pub const MAX_ROWS: usize = 5;

#[derive(Debug, Clone, Default)]
pub struct Message {
    pub content: String,
    pub embed: Option<Embed>,
    pub rows: Vec<Vec<Button>>,
    /// They come under the buttons.
    pub menus: Vec<Menu>,
    /// The only person whom this message may notify.
    pub ping: Option<PlayerId>,
    pub file: Option<File>,
    /// The colour of the embed's edge, if it is not the usual blue.
    pub accent: Option<[u8; 3]>,
}

/// If the message's file is a picture, the embed shows it.
#[derive(Debug, Clone, Default)]
pub struct Embed {
    pub title: String,
    pub text: String,
    pub footer: Option<String>,
}

#[derive(Debug, Clone)]
pub enum File {
    Picture(&'static str, Vec<u8>),
    Download(&'static str, Vec<u8>),
}

impl File {
    /// Runs `draw` in the engine pool, where it counts against the player's share.
    /// If it fails, `error` is the text for the log.
    pub async fn draw<E: Send + 'static>(
        ctx: &Context<'_>,
        name: &'static str,
        error: &'static str,
        draw: impl FnOnce() -> Result<Vec<u8>, E> + Send + 'static,
    ) -> Result<Self, Error> {
        let drawn = ctx.services.engine_pool.run_quick(&ctx.request, |_| draw()).await?;
        Ok(Self::Picture(name, drawn.or(Err(Error::Internal(error)))?))
    }
}

#[derive(Debug, Clone)]
pub struct Button {
    pub id: ButtonId,
    pub label: Label,
    pub style: ButtonStyle,
    pub enabled: bool,
}

#[derive(Debug, Clone)]
pub enum Label {
    Text(String),
    Emoji(&'static str),
    Tile(Emoji),
}

impl Button {
    pub const fn new(id: ButtonId, label: String) -> Self {
        Self { id, label: Label::Text(label), style: ButtonStyle::Secondary, enabled: true }
    }

    pub fn styled(self, style: ButtonStyle) -> Self {
        Self { style, ..self }
    }

    pub fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    fn build(self) -> CreateButton {
        let button = CreateButton::new(self.id.encode()).style(self.style).disabled(!self.enabled);
        match self.label {
            Label::Text(label) => button.label(label),
            Label::Emoji(emoji) => button.emoji(ReactionType::Unicode(emoji.to_owned())),
            Label::Tile(Emoji { id, name }) => {
                button.emoji(ReactionType::Custom { animated: false, id, name: Some(name) })
            }
        }
    }
}

/// A select menu. Each option holds a button's id, and picking it is the same as pressing that button.
#[derive(Debug, Clone)]
pub struct Menu {
    /// What the closed menu shows, unless an option is chosen.
    pub title: String,
    pub options: Vec<(ButtonId, String)>,
    pub chosen: Option<ButtonId>,
}

impl Menu {
    pub fn new(title: String, options: impl IntoIterator<Item = (ButtonId, String)>) -> Self {
        Self { title, options: options.into_iter().collect(), chosen: None }
    }

    pub fn showing(self, chosen: ButtonId) -> Self {
        Self { chosen: Some(chosen), ..self }
    }

    /// The menu's own id is never read. It only has to be unique in its message.
    fn build(self, index: usize) -> CreateSelectMenu {
        let option = |(id, label): (ButtonId, String)| {
            CreateSelectMenuOption::new(label, id.encode()).default_selection(self.chosen == Some(id))
        };
        let kind = CreateSelectMenuKind::String { options: self.options.into_iter().map(option).collect() };
        CreateSelectMenu::new(format!("menu{index}"), kind).placeholder(self.title)
    }
}

impl From<String> for Message {
    fn from(content: String) -> Self {
        Self { content, ..Self::default() }
    }
}

impl From<Embed> for Message {
    fn from(embed: Embed) -> Self {
        Self { embed: Some(embed), ..Self::default() }
    }
}

impl Message {
    /// They take more than one row if one would wrap on a phone.
    pub fn with_row(mut self, buttons: Vec<Button>) -> Self {
        self.rows.extend(even_rows(buttons));
        self
    }

    pub fn with_menu(mut self, menu: Menu) -> Self {
        self.menus.push(menu);
        self
    }

    pub fn with_line(self, line: &str) -> Self {
        Self { content: format!("{}\n{line}", self.content).trim_start().to_owned(), ..self }
    }

    /// Includes every part, even an empty one. If an edit omits a part, Discord keeps the old value of that part.
    pub fn body(self) -> Body {
        const BLUE: [u8; 3] = [0x25, 0x63, 0xeb];
        let colour: (u8, u8, u8) = self.accent.unwrap_or(BLUE).into();
        let embed = self.embed.map(|Embed { title, text, footer }| {
            let mut embed = CreateEmbed::new().colour(colour).title(title).description(text);
            if let Some(footer) = footer {
                embed = embed.footer(CreateEmbedFooter::new(footer));
            }
            if let Some(File::Picture(name, _)) = self.file {
                embed = embed.attachment(name);
            }
            embed
        });
        let rows = self.rows.into_iter().filter(|row| !row.is_empty());
        let rows = rows.map(|row| CreateActionRow::Buttons(row.into_iter().map(Button::build).collect()));
        let menus =
            self.menus.into_iter().enumerate().map(|(index, menu)| CreateActionRow::SelectMenu(menu.build(index)));
        let message = CreateInteractionResponseMessage::new()
            .content(self.content)
            .embeds(embed.into_iter().collect())
            .components(rows.chain(menus).collect())
            .allowed_mentions(CreateAllowedMentions::new().users(self.ping.map(|player| player.0)));
        let file = self
            .file
            .map(|(File::Picture(name, bytes) | File::Download(name, bytes))| CreateAttachment::bytes(bytes, name));
        Body { message, file }
    }

    pub fn private_body(self) -> Body {
        let Body { message, file } = self.body();
        Body { message: message.ephemeral(true), file }
    }
}

/// A message as text, for snapshots. Disabled buttons are in round brackets, and menus in braces.
#[cfg(test)]
impl std::fmt::Display for Message {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        writeln!(out, "{}", self.content)?;
        let parts = self.embed.iter().flat_map(|embed| [&embed.title, &embed.text].into_iter().chain(&embed.footer));
        for line in parts.flat_map(|part| part.lines()) {
            writeln!(out, "| {line}")?;
        }
        for row in self.rows.iter().filter(|row| !row.is_empty()) {
            let button = |button: &Button| {
                let label = match &button.label {
                    Label::Text(label) | Label::Tile(Emoji { name: label, .. }) => label,
                    Label::Emoji(emoji) => *emoji,
                };
                if button.enabled { format!("[{label}]") } else { format!("({label})") }
            };
            writeln!(out, "{}", row.iter().map(button).collect::<Vec<_>>().join(" "))?;
        }
        for menu in &self.menus {
            let labels: Vec<&str> = menu.options.iter().map(|(_, label)| label.as_str()).collect();
            writeln!(out, "{{{}: {}}}", menu.title, labels.join(" / "))?;
        }
        Ok(())
    }
}

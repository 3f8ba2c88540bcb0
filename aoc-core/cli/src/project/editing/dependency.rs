//! Where a new project gets `aoc-core` from. Never crates.io, where that name and `aoc-macros` are other crates'.

use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, InlineTable};

use crate::project::manifest::{Manifest, toml_at};
use crate::storage::real_path;
use crate::{Result, ensure};

const ADVICE: &str =
    "Pass --git URL with the toolkit's repository, or --path with a checkout of it";

/// `URL#COMMIT`. The release workflow sets it, since its programs are run far from the folder that they were built in.
const RELEASED_FROM: Option<&str> = option_env!("AOC_RELEASED_FROM");

/// The crates that `aoc-core` is made of.
pub(super) const PARTS: [&str; 3] = ["aoc-core-cli", "aoc-core-lib", "aoc-macros"];

pub(crate) struct Dependency {
    /// Such as `{ path = "…" }`.
    pub core: InlineTable,
    /// A packaged `aoc-core` names its parts by version alone, so crates.io must be patched with these.
    pub(super) patches: Vec<(&'static str, InlineTable)>,
    /// A folder of this same source, if there is one.
    folder: Option<PathBuf>,
}

impl Dependency {
    /// The source that this program was built from. `package` is the folder of the program's `Cargo.toml`.
    pub fn own(package: &Path) -> Result<Self> {
        if let Some((url, revision)) = RELEASED_FROM.and_then(|source| source.rsplit_once('#')) {
            let core = InlineTable::from_iter([("git", url), ("rev", revision)]);
            return Ok(Self { core, patches: Vec::new(), folder: None });
        }
        // `aoc-core` is the folder around this crate's or, if they were unpacked from packages, one beside it.
        let own = Path::new(env!("CARGO_MANIFEST_DIR"));
        let folder = own.parent().unwrap_or(own);
        if let Some((url, revision)) = git_origin(folder, package) {
            ensure!(
                !is_missing_folder(&url),
                "this aoc was built from {url}, which is gone. {ADVICE}"
            );
            let core = InlineTable::from_iter([("git", url), ("rev", revision)]);
            return Ok(Self { core, patches: Vec::new(), folder: Some(folder.to_owned()) });
        }
        ensure!(
            own.is_dir() && !is_in_a_cache(own),
            "a project needs the toolkit's source, and this aoc came without it. {ADVICE}"
        );
        Self::path(folder)
    }

    pub fn git(url: &str) -> Result<Self> {
        ensure!(
            url.contains("://"),
            "--git takes a URL that starts with https://, ssh:// or file://; for a folder, use --path"
        );
        Ok(Self { core: InlineTable::from_iter([("git", url)]), patches: Vec::new(), folder: None })
    }

    /// `checkout` is `aoc-core`'s folder or the one above it.
    pub fn path(checkout: &Path) -> Result<Self> {
        let core = std::iter::once(checkout.to_owned())
            .chain(folders_in(checkout))
            .find(|folder| is_core(folder));
        let core = core.and_then(|core| real_path(&core).ok()).ok_or_else(|| {
            format!("{} does not hold this toolkit's aoc-core. {ADVICE}", checkout.display())
        })?;
        let is_packaged = Manifest::of(&core).is_some_and(|manifest| {
            let has = |key| {
                manifest
                    .dependency("aoc-core-lib")
                    .is_some_and(|library| library.get(key).is_some())
            };
            !has("path") && !has("workspace")
        });
        let unpacked = PARTS.iter().filter(|_| is_packaged);
        let patches = unpacked
            .map(|&name| Ok((name, by_path(&beside(&core, name)?)?)))
            .collect::<Result<_>>()?;
        Ok(Self { core: by_path(&core)?, patches, folder: Some(core) })
    }

    /// The arguments of the `cargo add` that makes a project depend on it.
    pub fn cargo_flags(&self) -> Vec<String> {
        let flag = |(key, value): (&str, &toml_edit::Value)| {
            [format!("--{key}"), value.as_str().unwrap_or_default().to_owned()]
        };
        self.core.iter().flat_map(flag).collect()
    }

    /// The source's lock file, without its own packages: versions that are known to build, and that cargo has
    /// downloaded already. Cargo drops the entries that the project does not need.
    pub(super) fn lock_file(&self) -> Option<DocumentMut> {
        let mut folders = self.folder.as_ref()?.ancestors().take(2);
        let mut lock = folders.find_map(|folder| toml_at(&folder.join("Cargo.lock")))?;
        lock.get_mut("package")?.as_array_of_tables_mut()?.retain(|package| {
            let name = package.get("name").and_then(|name| name.as_str());
            package.contains_key("source")
                && name.is_some_and(|name| name != "aoc-core" && !PARTS.contains(&name))
        });
        Some(lock)
    }
}

/// The URL and revision of `folder`, if it is in one of cargo's git checkouts, which are named after their revision.
/// `cargo install` notes the URL beside the `bin` folder, and a project has it in its lock file.
fn git_origin(folder: &Path, package: &Path) -> Option<(String, String)> {
    let short_revision = folder.parent()?.file_name()?.to_str()?;
    folder.ancestors().nth(3).filter(|cache| cache.ends_with("git/checkouts"))?;
    let program = std::env::current_exe().and_then(|program| program.canonicalize()).ok()?;
    let install_roots = [program.ancestors().nth(2), folder.ancestors().nth(5)];
    let records = install_roots.into_iter().flatten().map(|root| root.join(".crates.toml"));
    let locks = package.ancestors().map(|folder| folder.join("Cargo.lock"));
    let mut texts = records.chain(locks).filter_map(|path| std::fs::read_to_string(path).ok());
    texts.find_map(|text| git_source(&text, short_revision))
}

/// Finds `git+URL?branch=NAME#REVISION`, as cargo writes a source.
fn git_source(text: &str, short_revision: &str) -> Option<(String, String)> {
    text.lines().find_map(|line| {
        let (address, rest) = line.split_once("git+")?.1.rsplit_once('#')?;
        let revision: String = rest.chars().take_while(char::is_ascii_hexdigit).collect();
        let url = address.split('?').next()?;
        revision.starts_with(short_revision).then(|| (url.to_owned(), revision))
    })
}

fn is_missing_folder(url: &str) -> bool {
    // On Windows a drive letter follows the URL's third slash.
    let path = url.strip_prefix(if cfg!(windows) { "file:///" } else { "file://" });
    path.is_some_and(|path| {
        !Path::new(&*percent_encoding::percent_decode_str(path).decode_utf8_lossy()).exists()
    })
}

/// uv builds from a git URL in its cache, which may be emptied at any time.
fn is_in_a_cache(folder: &Path) -> bool {
    folder.ancestors().any(|above| above.join("CACHEDIR.TAG").exists())
}

fn is_core(folder: &Path) -> bool {
    Manifest::of(folder).is_some_and(|manifest| {
        manifest.name() == Some("aoc-core")
            && PARTS.iter().any(|part| manifest.dependency(part).is_some())
    })
}

/// `aoc-macros-2.0.0` for `aoc-core-2.0.0`, or any neighbour with the package `name` in it.
fn beside(core: &Path, name: &str) -> Result<PathBuf> {
    let twin = core.with_file_name(
        core.file_name().unwrap_or_default().to_string_lossy().replace("aoc-core", name),
    );
    let mut candidates = std::iter::once(twin).chain(folders_in(core.parent().unwrap_or(core)));
    let holds_it = |folder: &PathBuf| {
        Manifest::of(folder).is_some_and(|manifest| manifest.name() == Some(name))
    };
    let missing = || format!("the unpacked {name} is not beside {}. {ADVICE}", core.display());
    Ok(candidates.find(holds_it).ok_or_else(missing)?)
}

fn folders_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn by_path(folder: &Path) -> Result<InlineTable> {
    let path = folder.to_str().ok_or_else(|| format!("{} is not UTF-8", folder.display()))?;
    Ok(InlineTable::from_iter([("path", path)]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_git_source_is_the_one_with_this_revision() {
        let records = r#"
            "other 0.1.0 (git+file:///srv/other#0123456789)" = ["other"]
            "solutions 1.0.0 (git+file:///srv/kit?branch=main#abcdef0123)" = ["aoc"]
            source = "git+file:///srv/fork#fedcba9876""#;
        let found = |short| git_source(records, short).map(|(url, revision)| url + " " + &revision);
        assert_eq!(found("abcdef0").unwrap(), "file:///srv/kit abcdef0123");
        assert_eq!(found("fedcba9").unwrap(), "file:///srv/fork fedcba9876");
        assert_eq!(found("1111111"), None);
    }

    #[test]
    fn a_cache_is_known_by_its_tag() {
        let cache = tempfile::tempdir().unwrap();
        let checkout = cache.path().join("checkouts/kit");
        assert!(!is_in_a_cache(&checkout));
        std::fs::write(cache.path().join("CACHEDIR.TAG"), "").unwrap();
        assert!(is_in_a_cache(&checkout));
    }
}

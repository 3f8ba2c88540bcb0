//! Paths that are shown, written into a file or given to another program.

use std::path::{Path, PathBuf};

/// The absolute path without links, as a user would type it. On Windows `canonicalize` alone gives a form that cargo and
/// the compiler do not take for the same path.
pub(crate) fn real_path(path: &Path) -> std::io::Result<PathBuf> {
    let real = path.canonicalize()?;
    Ok(real.to_str().and_then(as_typed).map_or(real, PathBuf::from))
}

/// `None` if the path has no plainer form. The crate dunce leaves those of network shares as they are.
fn as_typed(path: &str) -> Option<String> {
    let rest = path.strip_prefix(r"\\?\")?;
    match rest.strip_prefix(r"UNC\") {
        Some(share) => Some(format!(r"\\{share}")),
        None => (rest.get(1..2) == Some(":")).then(|| rest.to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_stays_absolute() {
        assert_eq!(as_typed(r"\\?\C:\kit").unwrap(), r"C:\kit");
        assert_eq!(as_typed(r"\\?\UNC\server\share\kit").unwrap(), r"\\server\share\kit");
        assert_eq!(as_typed(r"\\?\Volume{1234}\kit"), None);
        assert_eq!(as_typed("/srv/kit"), None);
    }
}

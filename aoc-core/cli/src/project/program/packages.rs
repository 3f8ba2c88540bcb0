//! What cargo knows of the packages on disk. Nothing is resolved or downloaded.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Package};

use crate::home::is_same;
use crate::{Error, Result};

/// The files that a package's part in a program is built from.
pub(crate) struct Sources {
    pub name: String,
    /// Its manifest, its workspace's, and its build script.
    pub files: Vec<PathBuf>,
    pub folders: BTreeSet<PathBuf>,
}

/// The sources of the package in `root`, and then of all that it depends on by path, but for the toolkit.
pub(crate) fn sources(root: &Path) -> Vec<Sources> {
    let (mut found, mut workspaces) = (Vec::new(), Vec::<Metadata>::new());
    let mut folders = vec![root.to_owned()];
    while let Some(folder) = folders.get(found.len()).cloned() {
        if workspaces.iter().all(|known| member(known, &folder).is_err()) {
            workspaces.extend(workspace_of(&folder));
        }
        let known = workspaces.iter().find_map(|known| Some((member(known, &folder).ok()?, known)));
        let Some((package, workspace)) = known else {
            // Its manifest may be half written.
            let (files, folders) = (vec![folder.join("Cargo.toml")], [folder.join("src")].into());
            found.push(Sources { name: String::new(), files, folders });
            continue;
        };
        for dependency in &package.dependencies {
            if let Some(path) = dependency.path.clone().map(PathBuf::from)
                && dependency.kind != DependencyKind::Development
                && dependency.name != "aoc-core"
                && !folders.contains(&path)
            {
                folders.push(path);
            }
        }
        found.push(sources_of(package, workspace));
    }
    found
}

fn sources_of(package: &Package, workspace: &Metadata) -> Sources {
    let manifests = [package.manifest_path.clone(), workspace.workspace_root.join("Cargo.toml")];
    let (mut files, mut folders) = (Vec::from(manifests.map(PathBuf::from)), BTreeSet::new());
    for target in &package.targets {
        if target.is_custom_build() {
            files.push(target.src_path.clone().into());
        } else if !(target.is_test() || target.is_bench() || target.is_example()) {
            folders.extend(target.src_path.parent().map(PathBuf::from));
        }
    }
    Sources { name: package.name.to_string(), files, folders }
}

/// The folders of the packages that share a workspace with the manifest in `folder`.
pub(crate) fn members(folder: &Path) -> Result<Vec<PathBuf>> {
    let packages = workspace_of(folder)?.packages.into_iter();
    Ok(packages.filter_map(|package| Some(package.manifest_path.parent()?.into())).collect())
}

pub(super) fn package_in(folder: &Path) -> Result<Package> {
    member(&workspace_of(folder)?, folder).cloned()
}

fn member<'a>(workspace: &'a Metadata, folder: &Path) -> Result<&'a Package> {
    let manifest = folder.join("Cargo.toml");
    let mut packages = workspace.packages.iter();
    let package = packages.find(|package| is_same(package.manifest_path.as_ref(), &manifest));
    Ok(package.ok_or_else(|| format!("{} holds no package", folder.display()))?)
}

fn workspace_of(folder: &Path) -> Result<Metadata> {
    MetadataCommand::new()
        .manifest_path(folder.join("Cargo.toml"))
        .no_deps()
        .exec()
        .map_err(Error::new)
}

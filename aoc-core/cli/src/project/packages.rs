//! What cargo knows of the packages on disk. Nothing is resolved or downloaded.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Package};

use super::manifest::Manifest;
use crate::files::{is_same_file, shown};
use crate::{Error, Result, bail};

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

/// The project whose manifest is in `folder`, or else the only one in the workspace of that manifest.
pub(super) fn project_at(folder: &Path) -> Result<Option<PathBuf>> {
    if is_project(folder) {
        return Ok(Some(folder.to_owned()));
    }
    let members = workspace_of(folder).map(|workspace| workspace.packages).unwrap_or_default();
    let members = members.iter().filter_map(|package| package.manifest_path.parent());
    let mut projects = Vec::from_iter(members.map(PathBuf::from).filter(|it| is_project(it)));
    if projects.len() > 1 {
        let names = Vec::from_iter(projects.iter().map(|root| shown(root))).join(", ");
        bail!("this workspace has several projects. Go into one of them: {names}");
    }
    Ok(projects.pop())
}

/// Whether the package's program is an `aoc` command line.
fn is_project(package: &Path) -> bool {
    let main = std::fs::read_to_string(package.join("src/main.rs")).unwrap_or_default();
    let is_marked = package.join("aoc.toml").is_file() || main.contains("main!");
    match Manifest::of(package) {
        Some(manifest) => {
            is_marked && manifest.is_package() && manifest.dependency("aoc-core").is_some()
        }
        // It is still one while its manifest is half written.
        None => package.join("aoc.toml").is_file() || main.contains("aoc_core::main!"),
    }
}

fn member<'a>(workspace: &'a Metadata, folder: &Path) -> Result<&'a Package> {
    let manifest = folder.join("Cargo.toml");
    let mut packages = workspace.packages.iter();
    let package = packages.find(|package| is_same_file(package.manifest_path.as_ref(), &manifest));
    Ok(package.ok_or_else(|| format!("{} holds no package", folder.display()))?)
}

fn workspace_of(folder: &Path) -> Result<Metadata> {
    MetadataCommand::new()
        .manifest_path(folder.join("Cargo.toml"))
        .no_deps()
        .exec()
        .map_err(Error::new)
}

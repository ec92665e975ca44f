package dev.cukesight.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code cukesight} command without its subcommands. Its help is in help.properties. */
@Command(
    name = "cukesight",
    resourceBundle = "dev.cukesight.cli.help",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    versionProvider = BundledPom.class)
class RootCommand {}

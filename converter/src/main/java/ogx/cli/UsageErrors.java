package ogx.cli;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import ogx.io.Spelling;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Says what is wrong with a command line, since picocli's own messages speak of Java's types. */
final class UsageErrors {
  private UsageErrors() {}

  static String describe(ParameterException e) {
    if (e instanceof UnmatchedArgumentException unmatched && !unmatched.getUnmatched().isEmpty()) {
      return surplus(unmatched);
    } else if (e instanceof MissingParameterException missing) {
      return "it needs "
          + missing.getMissing().stream()
              .map(UsageErrors::spelled)
              .collect(Collectors.joining(" and "));
    } else if (e instanceof OverwrittenOptionException twice
        && twice.getOverwritten() instanceof OptionSpec option) {
      return option.longestName() + " is given twice";
    } else if (e.getArgSpec() instanceof OptionSpec option && e.getValue() != null) {
      return option.longestName()
          + " takes "
          + expected(option, e)
          + ", not `"
          + e.getValue()
          + "`";
    }
    return String.valueOf(e.getMessage());
  }

  private static String surplus(UnmatchedArgumentException e) {
    String word = e.getUnmatched().get(0);
    if (!e.isUnknownOption()) {
      return "`" + word + "` is one argument too many";
    }
    String name = word.replaceFirst("=.*", "");
    List<String> known =
        e.getCommandLine().getCommandSpec().options().stream()
            .filter(option -> !option.hidden())
            .map(OptionSpec::longestName)
            .toList();
    String hint =
        Spelling.closest(name, known)
            .or(
                () ->
                    known.stream()
                        .filter(option -> option.contains(name.replaceFirst("^--", "")))
                        .findFirst())
            .map(option -> "; did you mean `" + option + "`?")
            .orElse("");
    return "there is no option `" + name + "`" + hint;
  }

  private static String spelled(ArgSpec argument) {
    return (argument instanceof OptionSpec option ? option.longestName() + " " : "")
        + argument.paramLabel();
  }

  private static String expected(OptionSpec option, ParameterException e) {
    Class<?> type = option.type();
    if (type.isEnum()) {
      return choice(
          Arrays.stream(type.getEnumConstants())
              .map(word -> word.toString().toLowerCase(Locale.ROOT))
              .toList());
    } else if (e.getCause() instanceof TypeConversionException own
        && option.converters().length > 0) {
      return String.valueOf(own.getMessage());
    } else if (type == double.class || type == Double.class) {
      return "a number";
    } else if (type == Integer.class) {
      return "a whole number";
    } else if (type == Charset.class) {
      return "the name of a charset, such as GBK or ISO-8859-1";
    }
    return option.arity().max() == 0 ? "no value" : option.paramLabel();
  }

  private static String choice(List<String> words) {
    int last = words.size() - 1;
    return String.join(", ", words.subList(0, last)) + " or " + words.get(last);
  }
}

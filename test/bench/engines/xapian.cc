// Xapian's side of the benchmark.
//
//   xapian index DATABASE DOCUMENTS
//   xapian search DATABASE QUERIES MODE RUNS SECONDS
//
// The second prints the mean number of results, then the queries a second of each run.
#include <xapian.h>

#include <chrono>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

static void build(const std::string& path, const char* documents) {
  const std::string draft = path + ".draft";
  Xapian::WritableDatabase database(draft, Xapian::DB_CREATE_OR_OVERWRITE | Xapian::DB_NO_SYNC);
  Xapian::TermGenerator generator;
  generator.set_stemmer(Xapian::Stem("english"));
  std::ifstream input(documents);
  for (std::string url, title, body;
       getline(input, url, '\t') && getline(input, title, '\t') && getline(input, body);) {
    Xapian::Document document;
    document.set_data(url + '\t' + title + '\t' + body);
    generator.set_document(document);
    generator.index_text(title, 2);
    generator.increase_termpos();
    generator.index_text(body);
    database.add_document(document);
  }
  database.commit();
  database.compact(path, Xapian::Compactor::FULL);
  database.close();
  std::filesystem::remove_all(draft);
}

static void search(const char* path, const char* file, const std::string& mode, int runs,
                   double seconds) {
  using Parser = Xapian::QueryParser;
  Xapian::Database database(path);
  Xapian::Enquire enquire(database);
  Parser parser;
  parser.set_database(database);
  parser.set_stemmer(Xapian::Stem("english"));
  const bool any = mode == "any" || mode == "question";
  parser.set_default_op(any ? Xapian::Query::OP_OR : Xapian::Query::OP_AND);
  const unsigned flags = Parser::FLAG_PHRASE | (mode == "prefix" ? Parser::FLAG_PARTIAL : 0);

  std::vector<std::string> queries;
  std::ifstream input(file);
  for (std::string line; getline(input, line);) {
    queries.push_back(mode == "phrase" ? '"' + line + '"' : line);
  }
  const auto pass = [&] {
    double results = 0;
    for (const auto& query : queries) {
      enquire.set_query(parser.parse_query(query, flags));
      results += enquire.get_mset(0, 10).size();
    }
    return results / queries.size();
  };

  std::cout << pass();
  for (int run = 0; run < runs; run++) {
    const auto began = std::chrono::steady_clock::now();
    std::chrono::duration<double> elapsed{};
    double answered = 0;
    for (; elapsed.count() < seconds; elapsed = std::chrono::steady_clock::now() - began) {
      pass();
      answered += queries.size();
    }
    std::cout << ' ' << answered / elapsed.count();
  }
}

int main(int, char** argv) {
  if (std::string(argv[1]) == "index") build(argv[2], argv[3]);
  else search(argv[2], argv[3], argv[4], std::stoi(argv[5]), std::stod(argv[6]));
}

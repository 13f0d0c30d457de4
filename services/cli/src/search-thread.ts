// The entry of the threads that a searcher starts under load.
import { answerQuestions } from '@cooper/search';

answerQuestions();

import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

/** What the frame of every page needs to know. */
export interface Viewer {
  siteName: string;
  isAdmin: boolean;
  isSignedIn: boolean;
}

export const ViewerContext = createContext<Viewer>({
  siteName: '',
  isAdmin: false,
  isSignedIn: false,
});

export const useViewer = (): Viewer => useContext(ViewerContext);

import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { watchPageErrors } from '../store/page-errors.ts';
import { keepOffline } from '../store/updates.ts';
import { keepFocus } from '../ui/kit/keep-focus.ts';
import { guardPresses } from '../ui/kit/press-guard.ts';
import { tabToNotices } from '../ui/kit/tab-to-notice.ts';
import { allowTranslation } from '../ui/kit/translation.ts';
import { App } from './App.tsx';
import '../ui/styles/index.css';

watchPageErrors();

guardPresses();
keepFocus();
tabToNotices();
if (import.meta.env.PROD) keepOffline();

const root = document.getElementById('root');
if (root) {
  allowTranslation(root);
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}

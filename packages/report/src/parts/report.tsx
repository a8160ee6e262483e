import type { Verdict, Warning } from '@itemcast/contract';
import type { MouseEvent, ReactNode } from 'react';
import { Headline, Notes } from './opening.tsx';

export interface Section {
  title: string;
  content: ReactNode;
}

export interface Contents {
  title: string;
  subject?: string;
  verdict: Verdict | string;
  warnings: Warning[];
  sections: (Section | undefined)[];
}

const anchorOf = ({ title }: Section) => title.toLowerCase().replace(/\W+/g, '-');

/** Leaves the address alone, since an app around the report may route by it. */
function goToSection(event: MouseEvent<HTMLAnchorElement>) {
  event.preventDefault();
  const section = document.querySelector(event.currentTarget.hash);
  section?.scrollIntoView();
  section?.querySelector('h2')?.focus();
}

/** `children` go under the verdict. */
export function Report({ contents, children }: { contents: Contents; children?: ReactNode }) {
  const { title, subject, verdict, warnings } = contents;
  const sections = contents.sections.filter((section) => section !== undefined);
  return (
    <>
      <header>
        <h1 tabIndex={-1}>{title}</h1>
        <p className="subject">{subject}</p>
        <Headline verdict={verdict} />
        <Notes warnings={warnings} />
        {children}
        <nav className="contents" aria-label="Sections">
          {sections.map((section) => (
            <a key={section.title} href={`#${anchorOf(section)}`} onClick={goToSection}>
              {section.title}
            </a>
          ))}
        </nav>
      </header>
      {sections.map((section) => (
        <section key={section.title} id={anchorOf(section)}>
          <h2 tabIndex={-1}>{section.title}</h2>
          {section.content}
        </section>
      ))}
    </>
  );
}

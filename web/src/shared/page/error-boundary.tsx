import { Component, type ReactNode } from 'react';
import { currentAddress, reload } from '../address/history.ts';
import { Button } from '../controls/buttons.tsx';
import { isLoadFailure } from './load-failure.ts';
import { Notice } from './notice.tsx';

const startAfresh = (): void => reload(currentAddress().path);

export class ErrorBoundary extends Component<{ children: ReactNode }, { message?: string }> {
  override state: { message?: string } = {};

  static getDerivedStateFromError(error: unknown): { message: string } {
    return { message: error instanceof Error ? error.message : String(error) };
  }

  readonly #reset = (): void => this.setState({ message: undefined });

  override componentDidMount(): void {
    window.addEventListener('popstate', this.#reset);
  }

  override componentWillUnmount(): void {
    window.removeEventListener('popstate', this.#reset);
  }

  override render(): ReactNode {
    const { message } = this.state;
    if (message === undefined) return this.props.children;
    return (
      <div className="page">
        {isLoadFailure(message) ? (
          <Notice
            tone="bad"
            title="This part of the playground could not be loaded"
            action={<Button onClick={() => reload()}>Reload</Button>}
          >
            The connection may be down, or the site may have been updated. Reloading keeps your
            place.
          </Notice>
        ) : (
          <Notice
            tone="bad"
            title="This view could not be drawn"
            action={<Button onClick={startAfresh}>Start from its example</Button>}
          >
            {message}
          </Notice>
        )}
      </div>
    );
  }
}

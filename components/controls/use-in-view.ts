import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';

export function useInView(element: RefObject<Element>): boolean {
  const [inView, setInView] = useState(true);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setInView(entries.at(-1)!.isIntersecting),
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return inView;
}

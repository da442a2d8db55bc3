"""The pygame window: screens, tools and widgets."""

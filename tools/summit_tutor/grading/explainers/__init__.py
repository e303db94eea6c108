"""Audits an explainer page, scores a critique of it, and makes pages to practise on."""

from summit_tutor.grading.explainers.audit import Auditor
from summit_tutor.grading.explainers.critique import addressed_criteria, grade_critique
from summit_tutor.grading.explainers.evaluation import AuditAgreement, PageKey, caught_ids, is_same_place
from summit_tutor.grading.explainers.fits import LabFits
from summit_tutor.grading.explainers.handouts import lab_facts, outside_prompt, practice_page
from summit_tutor.grading.explainers.inventory import is_ordinary
from summit_tutor.grading.explainers.statements import Audit, Statement

__all__ = [
    "Audit",
    "AuditAgreement",
    "Auditor",
    "LabFits",
    "PageKey",
    "Statement",
    "addressed_criteria",
    "caught_ids",
    "grade_critique",
    "is_ordinary",
    "is_same_place",
    "lab_facts",
    "outside_prompt",
    "practice_page",
]

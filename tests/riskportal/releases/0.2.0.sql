-- {"written_at": "2027-01-02T15:40:07.917786+00:00", "app_key": "94a40277e0102ca0cb3d84ab3d48e5bc31136e43", "recovery_code": "YPY6-746C-MM7Q", "token": "xFzdxOrnWGYkcGOs0zsBY6hbTjiCDS7dS0S-HRZ36RU", "token_days": 364, "draft": "VAAT-DF9Z-T057", "results": {"91FR-TNR7-TFSH": "Ask your GP surgery for help to lower your risk", "NEYC-C26M-CVWV": "Talk to your GP surgery about lowering your heart risk", "VG3G-3ZBR-KBDQ": "Talk about your type at your next diabetes review", "WN8E-T489-DNEB": "Ask your GP surgery for a blood test", "RAYF-GW1S-S03H": "Keep up healthy habits, and check again in 3 years", "YNQY-PFJK-ZA2Q": "Ask your GP surgery for a blood test"}}
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE TYPE public.procrastinate_job_event_type AS ENUM (
    'deferred',
    'started',
    'deferred_for_retry',
    'failed',
    'succeeded',
    'cancelled',
    'abort_requested',
    'aborted',
    'scheduled',
    'retried'
);
CREATE TYPE public.procrastinate_job_status AS ENUM (
    'todo',
    'doing',
    'succeeded',
    'failed',
    'cancelled',
    'aborting',
    'aborted'
);
CREATE TYPE public.procrastinate_job_to_defer_v1 AS (
	queue_name character varying,
	task_name character varying,
	priority integer,
	lock text,
	queueing_lock text,
	args jsonb,
	scheduled_at timestamp with time zone
);
CREATE FUNCTION public.leave_research() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
            BEGIN
                -- Waits while a release makes its last check and commits: see releases/pool.py.
                PERFORM pg_advisory_xact_lock_shared(hashtext('leaving research'));
                IF TG_OP = 'DELETE' THEN
                    DELETE FROM programme_released WHERE submission_id = OLD.id;
                    IF FOUND THEN
                        INSERT INTO programme_released
                        SELECT id FROM questionnaires_submission WHERE person = OLD.person
                        FOR KEY SHARE
                        ON CONFLICT DO NOTHING;
                    END IF;
                END IF;
                RETURN NULL;
            END $$;
CREATE FUNCTION public.procrastinate_cancel_job_v1(job_id bigint, abort boolean, delete_job boolean) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status = 'todo'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        IF abort THEN
            UPDATE procrastinate_jobs
            SET abort_requested = true,
                status = CASE status
                    WHEN 'todo' THEN 'cancelled'::procrastinate_job_status ELSE status
                END
            WHERE id = job_id AND status IN ('todo', 'doing')
            RETURNING id INTO _job_id;
        ELSE
            UPDATE procrastinate_jobs
            SET status = 'cancelled'::procrastinate_job_status
            WHERE id = job_id AND status = 'todo'
            RETURNING id INTO _job_id;
        END IF;
    END IF;
    RETURN _job_id;
END;
$$;
CREATE FUNCTION public.procrastinate_defer_jobs_v1(jobs public.procrastinate_job_to_defer_v1[]) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    job_ids bigint[];
BEGIN
    WITH inserted_jobs AS (
        INSERT INTO procrastinate_jobs (queue_name, task_name, priority, lock, queueing_lock, args, scheduled_at)
        SELECT (job).queue_name,
               (job).task_name,
               (job).priority,
               (job).lock,
               (job).queueing_lock,
               (job).args,
               (job).scheduled_at
        FROM unnest(jobs) AS job
        RETURNING id
    )
    SELECT array_agg(id) FROM inserted_jobs INTO job_ids;
    RETURN job_ids;
END;
$$;
CREATE FUNCTION public.procrastinate_defer_periodic_job_v2(_queue_name character varying, _lock character varying, _queueing_lock character varying, _task_name character varying, _priority integer, _periodic_id character varying, _defer_timestamp bigint, _args jsonb) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
	_job_id bigint;
	_defer_id bigint;
BEGIN
    INSERT
        INTO procrastinate_periodic_defers (task_name, periodic_id, defer_timestamp)
        VALUES (_task_name, _periodic_id, _defer_timestamp)
        ON CONFLICT DO NOTHING
        RETURNING id into _defer_id;
    IF _defer_id IS NULL THEN
        RETURN NULL;
    END IF;
    UPDATE procrastinate_periodic_defers
        SET job_id = (
            SELECT COALESCE((
                SELECT unnest(procrastinate_defer_jobs_v1(
                    ARRAY[
                        ROW(
                            _queue_name,
                            _task_name,
                            _priority,
                            _lock,
                            _queueing_lock,
                            _args,
                            NULL::timestamptz
                        )
                    ]::procrastinate_job_to_defer_v1[]
                ))
            ), NULL)
        )
        WHERE id = _defer_id
        RETURNING job_id INTO _job_id;
    DELETE
        FROM procrastinate_periodic_defers
        USING (
            SELECT id
            FROM procrastinate_periodic_defers
            WHERE procrastinate_periodic_defers.task_name = _task_name
            AND procrastinate_periodic_defers.periodic_id = _periodic_id
            AND procrastinate_periodic_defers.defer_timestamp < _defer_timestamp
            ORDER BY id
            FOR UPDATE
        ) to_delete
        WHERE procrastinate_periodic_defers.id = to_delete.id;
    RETURN _job_id;
END;
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.procrastinate_jobs (
    id bigint NOT NULL,
    queue_name character varying(128) NOT NULL,
    task_name character varying(128) NOT NULL,
    lock text,
    args jsonb DEFAULT '{}'::jsonb NOT NULL,
    status public.procrastinate_job_status DEFAULT 'todo'::public.procrastinate_job_status NOT NULL,
    scheduled_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    queueing_lock text,
    priority integer DEFAULT 0 NOT NULL,
    abort_requested boolean DEFAULT false NOT NULL,
    worker_id bigint,
    CONSTRAINT check_not_todo_abort_requested CHECK ((NOT ((status = 'todo'::public.procrastinate_job_status) AND (abort_requested = true))))
);
CREATE FUNCTION public.procrastinate_fetch_job_v2(target_queue_names character varying[], p_worker_id bigint) RETURNS public.procrastinate_jobs
    LANGUAGE plpgsql
    AS $$
DECLARE
	found_jobs procrastinate_jobs;
BEGIN
    WITH candidate AS (
        SELECT jobs.*
            FROM procrastinate_jobs AS jobs
            WHERE
                -- reject the job if its lock has earlier or higher priority jobs
                NOT EXISTS (
                    SELECT 1
                        FROM procrastinate_jobs AS other_jobs
                        WHERE
                            jobs.lock IS NOT NULL
                            AND other_jobs.lock = jobs.lock
                            AND (
                                -- job with same lock is already running
                                other_jobs.status = 'doing'
                                OR
                                -- job with same lock is waiting and has higher priority (or same priority but was queued first)
                                (
                                    other_jobs.status = 'todo'
                                    AND (
                                        other_jobs.priority > jobs.priority
                                        OR (
                                        other_jobs.priority = jobs.priority
                                        AND other_jobs.id < jobs.id
                                        )
                                    )
                                )
                            )
                )
                AND jobs.status = 'todo'
                AND (target_queue_names IS NULL OR jobs.queue_name = ANY( target_queue_names ))
                AND (jobs.scheduled_at IS NULL OR jobs.scheduled_at <= now())
            ORDER BY jobs.priority DESC, jobs.id ASC LIMIT 1
            FOR UPDATE OF jobs SKIP LOCKED
    )
    UPDATE procrastinate_jobs
        SET status = 'doing', worker_id = p_worker_id
        FROM candidate
        WHERE procrastinate_jobs.id = candidate.id
        RETURNING procrastinate_jobs.* INTO found_jobs;
 RETURN found_jobs;
END;
$$;
CREATE FUNCTION public.procrastinate_finish_job_v1(job_id bigint, end_status public.procrastinate_job_status, delete_job boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF end_status NOT IN ('succeeded', 'failed', 'aborted') THEN
        RAISE 'End status should be either "succeeded", "failed" or "aborted" (job id: %)', job_id;
    END IF;
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = end_status,
            abort_requested = false,
            attempts = CASE status
                WHEN 'doing' THEN attempts + 1 ELSE attempts
            END
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" or "todo" status (job id: %)', job_id;
    END IF;
END;
$$;
CREATE FUNCTION public.procrastinate_notify_queue_abort_job_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'abort_job_requested', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_notify_queue_job_inserted_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'job_inserted', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_prune_stalled_workers_v1(seconds_since_heartbeat double precision) RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    DELETE FROM procrastinate_workers
    WHERE last_heartbeat < NOW() - (seconds_since_heartbeat || 'SECOND')::INTERVAL
    RETURNING procrastinate_workers.id;
END;
$$;
CREATE FUNCTION public.procrastinate_register_worker_v1() RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    INSERT INTO procrastinate_workers DEFAULT VALUES
    RETURNING procrastinate_workers.id;
END;
$$;
CREATE FUNCTION public.procrastinate_retry_job_v1(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
BEGIN
    SELECT abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status = 'doing'
    FOR UPDATE
    INTO _abort_requested;
    IF _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" status (job id: %)', job_id;
    END IF;
END;
$$;
CREATE FUNCTION public.procrastinate_retry_job_v2(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
    _current_status procrastinate_job_status;
BEGIN
    SELECT status, abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status IN ('doing', 'failed')
    FOR UPDATE
    INTO _current_status, _abort_requested;
    IF _current_status = 'doing' AND _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status IN ('doing', 'failed')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or has an invalid status to retry (job id: %)', job_id;
    END IF;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'abort_requested'::procrastinate_job_event_type);
    RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type, at)
        VALUES (NEW.id, 'scheduled'::procrastinate_job_event_type, NEW.scheduled_at);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'deferred'::procrastinate_job_event_type);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_function_status_events_update_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH t AS (
        SELECT CASE
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND NEW.status = 'doing'::procrastinate_job_status
                THEN 'started'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'deferred_for_retry'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'failed'::procrastinate_job_status
                THEN 'failed'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'succeeded'::procrastinate_job_status
                THEN 'succeeded'::procrastinate_job_event_type
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND (
                    NEW.status = 'cancelled'::procrastinate_job_status
                    OR NEW.status = 'failed'::procrastinate_job_status
                    OR NEW.status = 'succeeded'::procrastinate_job_status
                )
                THEN 'cancelled'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'aborted'::procrastinate_job_status
                THEN 'aborted'::procrastinate_job_event_type
            WHEN OLD.status = 'failed'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'retried'::procrastinate_job_event_type
            ELSE NULL
        END as event_type
    )
    INSERT INTO procrastinate_events(job_id, type)
        SELECT NEW.id, t.event_type
        FROM t
        WHERE t.event_type IS NOT NULL;
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_unlink_periodic_defers_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_periodic_defers
    SET job_id = NULL
    WHERE job_id = OLD.id;
    RETURN OLD;
END;
$$;
CREATE FUNCTION public.procrastinate_unregister_worker_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM procrastinate_workers
    WHERE id = worker_id;
END;
$$;
CREATE FUNCTION public.procrastinate_update_heartbeat_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_workers
    SET last_heartbeat = NOW()
    WHERE id = worker_id;
END;
$$;
CREATE FUNCTION public.refuse_audit_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
            BEGIN
                RAISE integrity_constraint_violation USING MESSAGE = 'The audit log is append-only';
            END $$;
CREATE FUNCTION public.refuse_result_update() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
            BEGIN
                RAISE integrity_constraint_violation USING MESSAGE = 'A result is never updated';
            END $$;
CREATE TABLE public.accounts_invitation (
    id uuid NOT NULL,
    email character varying(254) NOT NULL,
    practice_id uuid,
    role character varying(20) NOT NULL,
    address_is_trusted boolean NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    invited_by_id uuid
);
CREATE TABLE public.accounts_recoverycode (
    id bigint NOT NULL,
    code_hash character varying(64) NOT NULL,
    user_id uuid NOT NULL,
    salt character varying(32) NOT NULL
);
ALTER TABLE public.accounts_recoverycode ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.accounts_recoverycode_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.accounts_staffsession (
    session_key character varying(40) NOT NULL,
    session_data text NOT NULL,
    expire_date timestamp with time zone NOT NULL,
    user_id uuid
);
CREATE TABLE public.accounts_user (
    password character varying(128) NOT NULL,
    last_login timestamp with time zone,
    id uuid NOT NULL,
    email character varying(254) NOT NULL,
    name character varying(200) NOT NULL,
    is_active boolean NOT NULL,
    is_data_admin boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    address_is_trusted boolean NOT NULL,
    session_epoch integer NOT NULL,
    failed_tries smallint NOT NULL,
    locked_until timestamp with time zone,
    CONSTRAINT accounts_user_failed_tries_check CHECK ((failed_tries >= 0)),
    CONSTRAINT accounts_user_session_epoch_check CHECK ((session_epoch >= 0))
);
CREATE TABLE public.audit_entry (
    id bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    action character varying(30) NOT NULL,
    practice_id uuid,
    subject uuid,
    actor_id uuid
);
ALTER TABLE public.audit_entry ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.audit_entry_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.auth_group (
    id integer NOT NULL,
    name character varying(150) NOT NULL
);
ALTER TABLE public.auth_group ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_group_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.auth_group_permissions (
    id bigint NOT NULL,
    group_id integer NOT NULL,
    permission_id integer NOT NULL
);
ALTER TABLE public.auth_group_permissions ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_group_permissions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.auth_permission (
    id integer NOT NULL,
    name character varying(255) NOT NULL,
    content_type_id integer NOT NULL,
    codename character varying(100) NOT NULL
);
ALTER TABLE public.auth_permission ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_permission_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.django_content_type (
    id integer NOT NULL,
    app_label character varying(100) NOT NULL,
    model character varying(100) NOT NULL
);
ALTER TABLE public.django_content_type ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_content_type_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.django_migrations (
    id bigint NOT NULL,
    app character varying(255) NOT NULL,
    name character varying(255) NOT NULL,
    applied timestamp with time zone NOT NULL
);
ALTER TABLE public.django_migrations ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_migrations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.django_session (
    session_key character varying(40) NOT NULL,
    session_data text NOT NULL,
    expire_date timestamp with time zone NOT NULL
);
CREATE TABLE public.otp_totp_totpdevice (
    id integer NOT NULL,
    name character varying(64) NOT NULL,
    confirmed boolean NOT NULL,
    key character varying(80) NOT NULL,
    step smallint NOT NULL,
    t0 bigint NOT NULL,
    digits smallint NOT NULL,
    tolerance smallint NOT NULL,
    drift smallint NOT NULL,
    last_t bigint NOT NULL,
    user_id uuid NOT NULL,
    throttling_failure_count integer NOT NULL,
    throttling_failure_timestamp timestamp with time zone,
    created_at timestamp with time zone,
    last_used_at timestamp with time zone,
    CONSTRAINT otp_totp_totpdevice_digits_check CHECK ((digits >= 0)),
    CONSTRAINT otp_totp_totpdevice_step_check CHECK ((step >= 0)),
    CONSTRAINT otp_totp_totpdevice_throttling_failure_count_check CHECK ((throttling_failure_count >= 0)),
    CONSTRAINT otp_totp_totpdevice_tolerance_check CHECK ((tolerance >= 0))
);
ALTER TABLE public.otp_totp_totpdevice ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.otp_totp_totpdevice_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.practices_apitoken (
    id uuid NOT NULL,
    name character varying(60) NOT NULL,
    secret_hash character varying(64) NOT NULL,
    created_at timestamp with time zone NOT NULL,
    last_used_at timestamp with time zone,
    revoked_at timestamp with time zone,
    practice_id uuid NOT NULL,
    expires_at timestamp with time zone
);
CREATE TABLE public.practices_carer (
    identity_id uuid NOT NULL,
    name character varying(160) NOT NULL,
    phone character varying(25) NOT NULL,
    relationship character varying(60) NOT NULL
);
CREATE TABLE public.practices_checkinvitation (
    id uuid NOT NULL,
    instrument_slug character varying(50) NOT NULL,
    secret_hash character varying(64) NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    practice_id uuid NOT NULL
);
CREATE TABLE public.practices_decision (
    id bigint NOT NULL,
    action character varying(20) NOT NULL,
    note text NOT NULL,
    message text NOT NULL,
    recall_on date,
    decided_at timestamp with time zone NOT NULL,
    decided_by_id uuid NOT NULL,
    review_id uuid NOT NULL
);
ALTER TABLE public.practices_decision ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.practices_decision_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.practices_demo (
    id bigint NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.practices_demo ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.practices_demo_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.practices_identity (
    review_id uuid NOT NULL,
    given_name character varying(80) NOT NULL,
    family_name character varying(80) NOT NULL,
    date_of_birth date NOT NULL,
    postcode character varying(10) NOT NULL,
    phone character varying(25) NOT NULL,
    nhs_number character varying(10) NOT NULL,
    matched_at timestamp with time zone,
    family_first character varying(200) NOT NULL COLLATE pg_catalog."C",
    given_first character varying(200) NOT NULL COLLATE pg_catalog."C",
    matched_by_id uuid,
    practice_id uuid NOT NULL
);
CREATE TABLE public.practices_membership (
    id bigint NOT NULL,
    role character varying(20) NOT NULL,
    user_id uuid NOT NULL,
    practice_id uuid NOT NULL
);
ALTER TABLE public.practices_membership ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.practices_membership_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.practices_practice (
    id uuid NOT NULL,
    name character varying(100) NOT NULL,
    slug character varying(50) NOT NULL,
    address text NOT NULL,
    phone character varying(25) NOT NULL,
    review_days smallint NOT NULL,
    paused boolean NOT NULL,
    inbox_owner_id bigint,
    CONSTRAINT practices_practice_review_days_check CHECK ((review_days >= 0))
);
CREATE TABLE public.practices_review (
    id uuid NOT NULL,
    patient uuid NOT NULL,
    level smallint NOT NULL,
    sent_at timestamp with time zone NOT NULL,
    waiting_since timestamp with time zone NOT NULL,
    due_at timestamp with time zone NOT NULL,
    read_at timestamp with time zone,
    opened_at timestamp with time zone,
    alerted_at timestamp with time zone,
    closed_at timestamp with time zone,
    recall_on date,
    is_recall boolean NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    version integer NOT NULL,
    result_id bigint NOT NULL,
    sent_result_id bigint NOT NULL,
    assigned_to_id bigint,
    opened_by_id bigint,
    practice_id uuid NOT NULL,
    CONSTRAINT practices_review_level_check CHECK ((level >= 0)),
    CONSTRAINT practices_review_version_check CHECK ((version >= 0))
);
CREATE TABLE public.procrastinate_events (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    type public.procrastinate_job_event_type,
    at timestamp with time zone DEFAULT now()
);
CREATE SEQUENCE public.procrastinate_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.procrastinate_events_id_seq OWNED BY public.procrastinate_events.id;
CREATE SEQUENCE public.procrastinate_jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.procrastinate_jobs_id_seq OWNED BY public.procrastinate_jobs.id;
CREATE TABLE public.procrastinate_periodic_defers (
    id bigint NOT NULL,
    task_name character varying(128) NOT NULL,
    defer_timestamp bigint,
    job_id bigint,
    periodic_id character varying(128) DEFAULT ''::character varying NOT NULL
);
CREATE SEQUENCE public.procrastinate_periodic_defers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.procrastinate_periodic_defers_id_seq OWNED BY public.procrastinate_periodic_defers.id;
CREATE TABLE public.procrastinate_workers (
    id bigint NOT NULL,
    last_heartbeat timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.procrastinate_workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.procrastinate_workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.programme_filepiece (
    id bigint NOT NULL,
    name character varying(40) NOT NULL,
    "position" integer NOT NULL,
    content bytea NOT NULL,
    release_id uuid NOT NULL,
    CONSTRAINT programme_filepiece_position_check CHECK (("position" >= 0))
);
ALTER TABLE public.programme_filepiece ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.programme_filepiece_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.programme_release (
    id uuid NOT NULL,
    number integer,
    k integer NOT NULL,
    columns jsonb,
    answered_by timestamp with time zone NOT NULL,
    state character varying(12) NOT NULL,
    percent_done smallint NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    failure text NOT NULL,
    facts jsonb,
    true_of_everyone jsonb NOT NULL,
    frozen_at timestamp with time zone,
    CONSTRAINT programme_release_k_check CHECK ((k >= 0)),
    CONSTRAINT programme_release_number_check CHECK ((number >= 0)),
    CONSTRAINT programme_release_percent_done_check CHECK ((percent_done >= 0))
);
CREATE TABLE public.programme_released (
    submission_id uuid NOT NULL
);
CREATE TABLE public.programme_snapshot (
    section character varying(50) NOT NULL,
    figures jsonb,
    records integer NOT NULL,
    taken_at timestamp with time zone NOT NULL,
    CONSTRAINT programme_snapshot_records_check CHECK ((records >= 0))
);
CREATE TABLE public.programme_usedversion (
    id bigint NOT NULL,
    model_name character varying(60) NOT NULL,
    version character varying(60) NOT NULL,
    last_result_id bigint NOT NULL,
    last_used_at timestamp with time zone NOT NULL
);
ALTER TABLE public.programme_usedversion ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.programme_usedversion_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.programme_workbook (
    release_id uuid NOT NULL,
    percent_done smallint NOT NULL,
    is_ready boolean NOT NULL,
    failure text NOT NULL,
    CONSTRAINT programme_workbook_percent_done_check CHECK ((percent_done >= 0))
);
CREATE TABLE public.questionnaires_approval (
    id uuid NOT NULL,
    policy_version character varying(32) NOT NULL,
    model_version character varying(60) NOT NULL,
    threshold double precision NOT NULL,
    name character varying(100) NOT NULL,
    role character varying(100) NOT NULL,
    approved_on date NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone
);
CREATE TABLE public.questionnaires_closedcheck (
    slug character varying(50) NOT NULL
);
CREATE TABLE public.questionnaires_submission (
    id uuid NOT NULL,
    instrument_slug character varying(50) NOT NULL,
    answers jsonb NOT NULL,
    thorough boolean NOT NULL,
    person uuid NOT NULL,
    invited_by uuid,
    kept_for uuid,
    for_research boolean NOT NULL,
    by_clinician boolean NOT NULL,
    holder character varying(64) NOT NULL,
    code_hash character varying(64) NOT NULL,
    started_at timestamp with time zone NOT NULL,
    active_at timestamp with time zone NOT NULL,
    submitted_at timestamp with time zone,
    follows_id uuid
);
CREATE TABLE public.results_result (
    id bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    level smallint NOT NULL,
    inputs jsonb NOT NULL,
    figures jsonb NOT NULL,
    report jsonb NOT NULL,
    instrument_version character varying(32) NOT NULL,
    policy_version character varying(32) NOT NULL,
    previous_id bigint,
    submission_id uuid NOT NULL,
    CONSTRAINT results_result_level_check CHECK ((level >= 0))
);
ALTER TABLE public.results_result ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.results_result_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.results_withdrawal (
    id bigint NOT NULL,
    model_name character varying(60) NOT NULL,
    version character varying(60) NOT NULL,
    reason text NOT NULL,
    withdrawn_at timestamp with time zone NOT NULL
);
ALTER TABLE public.results_withdrawal ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.results_withdrawal_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.riskportal_earliercode (
    code_hash character varying(64) NOT NULL,
    submission_id uuid NOT NULL
);
CREATE UNLOGGED TABLE public.riskportal_tally (
    key uuid NOT NULL,
    count integer NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    CONSTRAINT riskportal_tally_count_check CHECK ((count >= 0))
);
ALTER TABLE ONLY public.procrastinate_events ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_events_id_seq'::regclass);
ALTER TABLE ONLY public.procrastinate_jobs ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_jobs_id_seq'::regclass);
ALTER TABLE ONLY public.procrastinate_periodic_defers ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_periodic_defers_id_seq'::regclass);
INSERT INTO public.accounts_recoverycode VALUES
	(1, 'e20ef69b9370ccfa5a39c106170578da599f278a7f98645e86caaf752c949bd0', 'aa6934d9-c62a-4ea9-b0b2-8ab78fb6473e', '58e717826f9a2947f0ed56f447e4f835'),
	(2, 'efdb1df12d15572e1401a0c95e9c2f5193b0152edfdb94ecc849c15ff7ebbfe2', 'aa6934d9-c62a-4ea9-b0b2-8ab78fb6473e', '0dec5d1daf1005067fb70d377d2d27c1'),
	(3, '20e4997b2e69b1a9fe3985f3a777d945b8bbd3584d4f719a88ca084312a3f4e4', 'aa6934d9-c62a-4ea9-b0b2-8ab78fb6473e', '8f25c8d005bfccd55529e01eee0e27f9'),
	(4, '5ad2453a490c61a20c0093107a78e68e76221eca0be883ac06d2c45b229d9a55', 'aa6934d9-c62a-4ea9-b0b2-8ab78fb6473e', 'b550d7023109c1a2319f85654e38786d'),
	(5, '1f94013bacd48371666387f53b4340bc76ffc2ec4f2d389dba9e1668b5b4b537', 'aa6934d9-c62a-4ea9-b0b2-8ab78fb6473e', '9efb836be5b06f706419b6d7697724dd'),
	(6, 'e0880c987fd6398aff1b5d026b083c48a9bd758897e86529a51178812be22ebd', 'aa6934d9-c62a-4ea9-b0b2-8ab78fb6473e', '11cf2a1a7c5756641a0f8d474aaba46e'),
	(7, 'd2e511dae845f01cdbef9e3714fe8fd395ac97f71dfe80fac397203fd35eeaa1', 'aa6934d9-c62a-4ea9-b0b2-8ab78fb6473e', '626bc33c33acd163a43199f53c46b5ae'),
	(8, '223ed0c9efefc4602dacfae300a82acbc9b821d555bc80dae81c8fc06ada35fd', 'aa6934d9-c62a-4ea9-b0b2-8ab78fb6473e', 'e589a6033e6683fee46d9a173747f3a0'),
	(9, '2177b06b939ddb06b149231bef070feca20d1b3ac0803d773591e344fac3ce20', 'aa6934d9-c62a-4ea9-b0b2-8ab78fb6473e', 'de25295280c1bdd1985464fac86d1e17'),
	(10, 'e637b962ae7ed67df50680a6a11ba246f3501102c92ea47a1a69567c976e0d37', 'aa6934d9-c62a-4ea9-b0b2-8ab78fb6473e', '64776e5643102003425a2032b11863b7');
INSERT INTO public.accounts_user VALUES
	('md5$6fK7S2nmgKaT1VBx9N9fnU$7f394efb7b7155609b207c2cd45eaf65', '2027-01-02 15:40:06.004837+00', 'aa6934d9-c62a-4ea9-b0b2-8ab78fb6473e', 'clinician1@example.org', 'Clinician 1', true, false, '2027-01-02 15:40:05.903237+00', true, 0, 0, NULL),
	('md5$8svE7N2A9Yj8ZXYwUXit4r$01945ceb8486ce31a0862e4f1ef65b31', NULL, '3352984d-006f-4de4-ad85-423e8c125998', 'admin2@example.org', 'Admin 2', true, true, '2027-01-02 15:40:06.090106+00', true, 0, 0, NULL);
INSERT INTO public.audit_entry VALUES
	(1, '2027-01-02 15:40:05.993218+00', 'result_received', 'b96b29ab-cebb-4f3d-ae65-f1ebec1e1491', '7f0dabae-735e-44a9-8059-34143d40a059', NULL),
	(2, '2027-01-02 15:40:06.005846+00', 'sign_in', 'b96b29ab-cebb-4f3d-ae65-f1ebec1e1491', NULL, 'aa6934d9-c62a-4ea9-b0b2-8ab78fb6473e'),
	(3, '2027-01-02 15:40:06.027117+00', 'correct', 'b96b29ab-cebb-4f3d-ae65-f1ebec1e1491', '7f0dabae-735e-44a9-8059-34143d40a059', 'aa6934d9-c62a-4ea9-b0b2-8ab78fb6473e'),
	(4, '2027-01-02 15:40:06.035287+00', 'view_result', 'b96b29ab-cebb-4f3d-ae65-f1ebec1e1491', '7f0dabae-735e-44a9-8059-34143d40a059', 'aa6934d9-c62a-4ea9-b0b2-8ab78fb6473e'),
	(5, '2027-01-02 15:40:06.070264+00', 'decide', 'b96b29ab-cebb-4f3d-ae65-f1ebec1e1491', '7f0dabae-735e-44a9-8059-34143d40a059', 'aa6934d9-c62a-4ea9-b0b2-8ab78fb6473e'),
	(6, '2027-01-02 15:40:06.077836+00', 'view_inbox', 'b96b29ab-cebb-4f3d-ae65-f1ebec1e1491', NULL, 'aa6934d9-c62a-4ea9-b0b2-8ab78fb6473e'),
	(7, '2027-01-02 15:40:07.811099+00', 'create_release', NULL, '3c2c340a-a1f5-4825-8c6e-4e06382825e1', NULL),
	(8, '2027-01-02 15:40:07.828915+00', 'download_release', NULL, '3c2c340a-a1f5-4825-8c6e-4e06382825e1', NULL),
	(9, '2027-01-02 15:40:07.940077+00', 'renew_recovery_codes', 'b96b29ab-cebb-4f3d-ae65-f1ebec1e1491', NULL, 'aa6934d9-c62a-4ea9-b0b2-8ab78fb6473e'),
	(10, '2027-01-02 15:40:07.94142+00', 'create_token', 'b96b29ab-cebb-4f3d-ae65-f1ebec1e1491', '9a80334f-7a47-4481-86ec-18bce20419b0', 'aa6934d9-c62a-4ea9-b0b2-8ab78fb6473e');
INSERT INTO public.auth_permission VALUES
	(1, 'Can add submission', 3, 'add_submission'),
	(2, 'Can change submission', 3, 'change_submission'),
	(3, 'Can delete submission', 3, 'delete_submission'),
	(4, 'Can view submission', 3, 'view_submission'),
	(5, 'Can add approval', 4, 'add_approval'),
	(6, 'Can change approval', 4, 'change_approval'),
	(7, 'Can delete approval', 4, 'delete_approval'),
	(8, 'Can view approval', 4, 'view_approval'),
	(9, 'Can add closed check', 5, 'add_closedcheck'),
	(10, 'Can change closed check', 5, 'change_closedcheck'),
	(11, 'Can delete closed check', 5, 'delete_closedcheck'),
	(12, 'Can view closed check', 5, 'view_closedcheck'),
	(13, 'Can add tally', 6, 'add_tally'),
	(14, 'Can change tally', 6, 'change_tally'),
	(15, 'Can delete tally', 6, 'delete_tally'),
	(16, 'Can view tally', 6, 'view_tally'),
	(17, 'Can add earlier code', 7, 'add_earliercode'),
	(18, 'Can change earlier code', 7, 'change_earliercode'),
	(19, 'Can delete earlier code', 7, 'delete_earliercode'),
	(20, 'Can view earlier code', 7, 'view_earliercode'),
	(21, 'Can add entry', 8, 'add_entry'),
	(22, 'Can change entry', 8, 'change_entry'),
	(23, 'Can delete entry', 8, 'delete_entry'),
	(24, 'Can view entry', 8, 'view_entry'),
	(25, 'Can add user', 9, 'add_user'),
	(26, 'Can change user', 9, 'change_user'),
	(27, 'Can delete user', 9, 'delete_user'),
	(28, 'Can view user', 9, 'view_user'),
	(29, 'Can add invitation', 10, 'add_invitation'),
	(30, 'Can change invitation', 10, 'change_invitation'),
	(31, 'Can delete invitation', 10, 'delete_invitation'),
	(32, 'Can view invitation', 10, 'view_invitation'),
	(33, 'Can add recovery code', 11, 'add_recoverycode'),
	(34, 'Can change recovery code', 11, 'change_recoverycode'),
	(35, 'Can delete recovery code', 11, 'delete_recoverycode'),
	(36, 'Can view recovery code', 11, 'view_recoverycode'),
	(37, 'Can add authenticator', 2, 'add_authenticator'),
	(38, 'Can change authenticator', 2, 'change_authenticator'),
	(39, 'Can delete authenticator', 2, 'delete_authenticator'),
	(40, 'Can view authenticator', 2, 'view_authenticator'),
	(41, 'Can add session', 12, 'add_staffsession'),
	(42, 'Can change session', 12, 'change_staffsession'),
	(43, 'Can delete session', 12, 'delete_staffsession'),
	(44, 'Can view session', 12, 'view_staffsession'),
	(45, 'Can add result', 13, 'add_result'),
	(46, 'Can change result', 13, 'change_result'),
	(47, 'Can delete result', 13, 'delete_result'),
	(48, 'Can view result', 13, 'view_result'),
	(49, 'Can add withdrawal', 14, 'add_withdrawal'),
	(50, 'Can change withdrawal', 14, 'change_withdrawal'),
	(51, 'Can delete withdrawal', 14, 'delete_withdrawal'),
	(52, 'Can view withdrawal', 14, 'view_withdrawal'),
	(53, 'Can add review', 15, 'add_review'),
	(54, 'Can change review', 15, 'change_review'),
	(55, 'Can delete review', 15, 'delete_review'),
	(56, 'Can view review', 15, 'view_review'),
	(57, 'Can add membership', 16, 'add_membership'),
	(58, 'Can change membership', 16, 'change_membership'),
	(59, 'Can delete membership', 16, 'delete_membership'),
	(60, 'Can view membership', 16, 'view_membership'),
	(61, 'Can add practice', 17, 'add_practice'),
	(62, 'Can change practice', 17, 'change_practice'),
	(63, 'Can delete practice', 17, 'delete_practice'),
	(64, 'Can view practice', 17, 'view_practice'),
	(65, 'Can add identity', 18, 'add_identity'),
	(66, 'Can change identity', 18, 'change_identity'),
	(67, 'Can delete identity', 18, 'delete_identity'),
	(68, 'Can view identity', 18, 'view_identity'),
	(69, 'Can add decision', 19, 'add_decision'),
	(70, 'Can change decision', 19, 'change_decision'),
	(71, 'Can delete decision', 19, 'delete_decision'),
	(72, 'Can view decision', 19, 'view_decision'),
	(73, 'Can add check invitation', 20, 'add_checkinvitation'),
	(74, 'Can change check invitation', 20, 'change_checkinvitation'),
	(75, 'Can delete check invitation', 20, 'delete_checkinvitation'),
	(76, 'Can view check invitation', 20, 'view_checkinvitation'),
	(77, 'Can add api token', 21, 'add_apitoken'),
	(78, 'Can change api token', 21, 'change_apitoken'),
	(79, 'Can delete api token', 21, 'delete_apitoken'),
	(80, 'Can view api token', 21, 'view_apitoken'),
	(81, 'Can add carer', 22, 'add_carer'),
	(82, 'Can change carer', 22, 'change_carer'),
	(83, 'Can delete carer', 22, 'delete_carer'),
	(84, 'Can view carer', 22, 'view_carer'),
	(85, 'Can add demo', 23, 'add_demo'),
	(86, 'Can change demo', 23, 'change_demo'),
	(87, 'Can delete demo', 23, 'delete_demo'),
	(88, 'Can view demo', 23, 'view_demo'),
	(89, 'Can add used version', 24, 'add_usedversion'),
	(90, 'Can change used version', 24, 'change_usedversion'),
	(91, 'Can delete used version', 24, 'delete_usedversion'),
	(92, 'Can view used version', 24, 'view_usedversion'),
	(93, 'Can add release', 25, 'add_release'),
	(94, 'Can change release', 25, 'change_release'),
	(95, 'Can delete release', 25, 'delete_release'),
	(96, 'Can view release', 25, 'view_release'),
	(97, 'Can add released', 26, 'add_released'),
	(98, 'Can change released', 26, 'change_released'),
	(99, 'Can delete released', 26, 'delete_released'),
	(100, 'Can view released', 26, 'view_released');
INSERT INTO public.auth_permission VALUES
	(101, 'Can add snapshot', 27, 'add_snapshot'),
	(102, 'Can change snapshot', 27, 'change_snapshot'),
	(103, 'Can delete snapshot', 27, 'delete_snapshot'),
	(104, 'Can view snapshot', 27, 'view_snapshot'),
	(105, 'Can add workbook', 28, 'add_workbook'),
	(106, 'Can change workbook', 28, 'change_workbook'),
	(107, 'Can delete workbook', 28, 'delete_workbook'),
	(108, 'Can view workbook', 28, 'view_workbook'),
	(109, 'Can add file piece', 29, 'add_filepiece'),
	(110, 'Can change file piece', 29, 'change_filepiece'),
	(111, 'Can delete file piece', 29, 'delete_filepiece'),
	(112, 'Can view file piece', 29, 'view_filepiece'),
	(113, 'Can add TOTP device', 1, 'add_totpdevice'),
	(114, 'Can change TOTP device', 1, 'change_totpdevice'),
	(115, 'Can delete TOTP device', 1, 'delete_totpdevice'),
	(116, 'Can view TOTP device', 1, 'view_totpdevice'),
	(117, 'Can add permission', 30, 'add_permission'),
	(118, 'Can change permission', 30, 'change_permission'),
	(119, 'Can delete permission', 30, 'delete_permission'),
	(120, 'Can view permission', 30, 'view_permission'),
	(121, 'Can add group', 31, 'add_group'),
	(122, 'Can change group', 31, 'change_group'),
	(123, 'Can delete group', 31, 'delete_group'),
	(124, 'Can view group', 31, 'view_group'),
	(125, 'Can add content type', 32, 'add_contenttype'),
	(126, 'Can change content type', 32, 'change_contenttype'),
	(127, 'Can delete content type', 32, 'delete_contenttype'),
	(128, 'Can view content type', 32, 'view_contenttype'),
	(129, 'Can add session', 33, 'add_session'),
	(130, 'Can change session', 33, 'change_session'),
	(131, 'Can delete session', 33, 'delete_session'),
	(132, 'Can view session', 33, 'view_session'),
	(133, 'Can add procrastinate event', 34, 'add_procrastinateevent'),
	(134, 'Can change procrastinate event', 34, 'change_procrastinateevent'),
	(135, 'Can delete procrastinate event', 34, 'delete_procrastinateevent'),
	(136, 'Can view procrastinate event', 34, 'view_procrastinateevent'),
	(137, 'Can add procrastinate job', 35, 'add_procrastinatejob'),
	(138, 'Can change procrastinate job', 35, 'change_procrastinatejob'),
	(139, 'Can delete procrastinate job', 35, 'delete_procrastinatejob'),
	(140, 'Can view procrastinate job', 35, 'view_procrastinatejob'),
	(141, 'Can add procrastinate periodic defer', 36, 'add_procrastinateperiodicdefer'),
	(142, 'Can change procrastinate periodic defer', 36, 'change_procrastinateperiodicdefer'),
	(143, 'Can delete procrastinate periodic defer', 36, 'delete_procrastinateperiodicdefer'),
	(144, 'Can view procrastinate periodic defer', 36, 'view_procrastinateperiodicdefer'),
	(145, 'Can add procrastinate worker', 37, 'add_procrastinateworker'),
	(146, 'Can change procrastinate worker', 37, 'change_procrastinateworker'),
	(147, 'Can delete procrastinate worker', 37, 'delete_procrastinateworker'),
	(148, 'Can view procrastinate worker', 37, 'view_procrastinateworker');
INSERT INTO public.django_content_type VALUES
	(1, 'otp_totp', 'totpdevice'),
	(2, 'accounts', 'authenticator'),
	(3, 'questionnaires', 'submission'),
	(4, 'questionnaires', 'approval'),
	(5, 'questionnaires', 'closedcheck'),
	(6, 'riskportal', 'tally'),
	(7, 'riskportal', 'earliercode'),
	(8, 'audit', 'entry'),
	(9, 'accounts', 'user'),
	(10, 'accounts', 'invitation'),
	(11, 'accounts', 'recoverycode'),
	(12, 'accounts', 'staffsession'),
	(13, 'results', 'result'),
	(14, 'results', 'withdrawal'),
	(15, 'practices', 'review'),
	(16, 'practices', 'membership'),
	(17, 'practices', 'practice'),
	(18, 'practices', 'identity'),
	(19, 'practices', 'decision'),
	(20, 'practices', 'checkinvitation'),
	(21, 'practices', 'apitoken'),
	(22, 'practices', 'carer'),
	(23, 'practices', 'demo'),
	(24, 'programme', 'usedversion'),
	(25, 'programme', 'release'),
	(26, 'programme', 'released'),
	(27, 'programme', 'snapshot'),
	(28, 'programme', 'workbook'),
	(29, 'programme', 'filepiece'),
	(30, 'auth', 'permission'),
	(31, 'auth', 'group'),
	(32, 'contenttypes', 'contenttype'),
	(33, 'sessions', 'session'),
	(34, 'procrastinate', 'procrastinateevent'),
	(35, 'procrastinate', 'procrastinatejob'),
	(36, 'procrastinate', 'procrastinateperiodicdefer'),
	(37, 'procrastinate', 'procrastinateworker');
INSERT INTO public.django_migrations VALUES
	(1, 'sessions', '0001_initial', '2027-01-02 15:40:04.66477+00'),
	(2, 'accounts', '0001_initial', '2027-01-02 15:40:04.673697+00'),
	(3, 'otp_totp', '0001_initial', '2027-01-02 15:40:04.677394+00'),
	(4, 'otp_totp', '0002_auto_20190420_0723', '2027-01-02 15:40:04.681547+00'),
	(5, 'otp_totp', '0003_add_timestamps', '2027-01-02 15:40:04.685311+00'),
	(6, 'accounts', '0002_sealed_keys_and_salted_codes', '2027-01-02 15:40:04.689866+00'),
	(7, 'accounts', '0003_hashed_sessions', '2027-01-02 15:40:04.695184+00'),
	(8, 'audit', '0001_initial', '2027-01-02 15:40:04.699523+00'),
	(9, 'audit', '0002_append_only', '2027-01-02 15:40:04.701028+00'),
	(10, 'contenttypes', '0001_initial', '2027-01-02 15:40:04.702926+00'),
	(11, 'contenttypes', '0002_remove_content_type_name', '2027-01-02 15:40:04.707086+00'),
	(12, 'auth', '0001_initial', '2027-01-02 15:40:04.715459+00'),
	(13, 'auth', '0002_alter_permission_name_max_length', '2027-01-02 15:40:04.717359+00'),
	(14, 'auth', '0003_alter_user_email_max_length', '2027-01-02 15:40:04.719178+00'),
	(15, 'auth', '0004_alter_user_username_opts', '2027-01-02 15:40:04.721059+00'),
	(16, 'auth', '0005_alter_user_last_login_null', '2027-01-02 15:40:04.722791+00'),
	(17, 'auth', '0006_require_contenttypes_0002', '2027-01-02 15:40:04.723076+00'),
	(18, 'auth', '0007_alter_validators_add_error_messages', '2027-01-02 15:40:04.724866+00'),
	(19, 'auth', '0008_alter_user_username_max_length', '2027-01-02 15:40:04.726615+00'),
	(20, 'auth', '0009_alter_user_last_name_max_length', '2027-01-02 15:40:04.72836+00'),
	(21, 'auth', '0010_alter_group_name_max_length', '2027-01-02 15:40:04.730473+00'),
	(22, 'auth', '0011_update_proxy_permissions', '2027-01-02 15:40:04.839396+00'),
	(23, 'auth', '0012_alter_user_first_name_max_length', '2027-01-02 15:40:04.841552+00'),
	(24, 'questionnaires', '0001_initial', '2027-01-02 15:40:04.845691+00'),
	(25, 'results', '0001_initial', '2027-01-02 15:40:04.850243+00'),
	(26, 'practices', '0001_initial', '2027-01-02 15:40:04.968082+00'),
	(27, 'practices', '0002_demo_and_rate_limit', '2027-01-02 15:40:04.976062+00'),
	(28, 'practices', '0003_tokens_use_the_tally', '2027-01-02 15:40:04.982995+00'),
	(29, 'practices', '0004_tokens_expire', '2027-01-02 15:40:04.986024+00'),
	(30, 'practices', '0005_newest_reviews', '2027-01-02 15:40:04.990537+00'),
	(31, 'practices', '0006_inbox_filters', '2027-01-02 15:40:04.999477+00'),
	(32, 'procrastinate', '0001_initial', '2027-01-02 15:40:05.003908+00'),
	(33, 'procrastinate', '0002_drop_started_at_column', '2027-01-02 15:40:05.004732+00'),
	(34, 'procrastinate', '0003_drop_started_at_column', '2027-01-02 15:40:05.005566+00'),
	(35, 'procrastinate', '0004_drop_procrastinate_version_table', '2027-01-02 15:40:05.006417+00'),
	(36, 'procrastinate', '0005_fix_procrastinate_fetch_job', '2027-01-02 15:40:05.007297+00'),
	(37, 'procrastinate', '0006_fix_trigger_status_events_insert', '2027-01-02 15:40:05.007866+00'),
	(38, 'procrastinate', '0007_add_queueing_lock_column', '2027-01-02 15:40:05.009199+00'),
	(39, 'procrastinate', '0008_close_fetch_job_race_condition', '2027-01-02 15:40:05.010167+00'),
	(40, 'procrastinate', '0009_add_defer_job_function', '2027-01-02 15:40:05.010922+00'),
	(41, 'procrastinate', '0010_add_procrastinate_periodic_defers', '2027-01-02 15:40:05.012226+00'),
	(42, 'procrastinate', '0011_add_foreign_key_index', '2027-01-02 15:40:05.012899+00'),
	(43, 'procrastinate', '0012_add_locks_to_periodic_defer', '2027-01-02 15:40:05.013914+00'),
	(44, 'procrastinate', '0013_fix_procrastinate_defer_periodic_job', '2027-01-02 15:40:05.014562+00'),
	(45, 'procrastinate', '0014_add_finish_job_and_retry_job_functions', '2027-01-02 15:40:05.015066+00'),
	(46, 'procrastinate', '0015_add_trigger_on_job_deletion', '2027-01-02 15:40:05.015556+00'),
	(47, 'procrastinate', '0016_delete_finished_jobs', '2027-01-02 15:40:05.016079+00'),
	(48, 'procrastinate', '0017_add_checks_to_finish_job', '2027-01-02 15:40:05.016658+00'),
	(49, 'procrastinate', '0018_add_checks_to_retry_job', '2027-01-02 15:40:05.017144+00'),
	(50, 'procrastinate', '0019_fix_finish_job_compat_issue', '2027-01-02 15:40:05.017633+00'),
	(51, 'procrastinate', '0020_add_index_on_procrastinate_jobs', '2027-01-02 15:40:05.018281+00'),
	(52, 'procrastinate', '0021_add_kwargs_to_defer_periodic_job', '2027-01-02 15:40:05.019222+00'),
	(53, 'procrastinate', '0022_null_locks_excluded', '2027-01-02 15:40:05.019897+00'),
	(54, 'procrastinate', '0023_remove_old_finish_job_function', '2027-01-02 15:40:05.020767+00'),
	(55, 'procrastinate', '0024_job_id_bigint', '2027-01-02 15:40:05.022565+00'),
	(56, 'procrastinate', '0025_add_models', '2027-01-02 15:40:05.024616+00'),
	(57, 'procrastinate', '0026_add_job_priority', '2027-01-02 15:40:05.026261+00'),
	(58, 'procrastinate', '0027_add_periodic_job_priority', '2027-01-02 15:40:05.026889+00'),
	(59, 'procrastinate', '0028_add_cancel_states', '2027-01-02 15:40:05.028919+00'),
	(60, 'procrastinate', '0029_add_additional_params_to_retry_job', '2027-01-02 15:40:05.031175+00'),
	(61, 'procrastinate', '0030_alter_procrastinateevent_options', '2027-01-02 15:40:05.031915+00'),
	(62, 'procrastinate', '0031_add_indexes_for_fetch_job', '2027-01-02 15:40:05.032956+00'),
	(63, 'procrastinate', '0032_pre_cancel_notification', '2027-01-02 15:40:05.035182+00'),
	(64, 'procrastinate', '0033_post_cancel_notification', '2027-01-02 15:40:05.039302+00'),
	(65, 'procrastinate', '0034_pre_add_heartbeat', '2027-01-02 15:40:05.04212+00'),
	(66, 'procrastinate', '0035_post_add_heartbeat', '2027-01-02 15:40:05.042733+00'),
	(67, 'procrastinate', '0036_add_worker_model', '2027-01-02 15:40:05.04425+00'),
	(68, 'procrastinate', '0037_pre_batch_defer_jobs', '2027-01-02 15:40:05.045057+00'),
	(69, 'procrastinate', '0038_post_batch_defer_jobs', '2027-01-02 15:40:05.04561+00'),
	(70, 'procrastinate', '0039_pre_priority_lock_fetch_job', '2027-01-02 15:40:05.04621+00'),
	(71, 'procrastinate', '0040_pre_retry_failed_job', '2027-01-02 15:40:05.046774+00'),
	(72, 'procrastinate', '0041_post_retry_failed_job', '2027-01-02 15:40:05.047428+00'),
	(73, 'questionnaires', '0002_standing', '2027-01-02 15:40:05.049933+00'),
	(74, 'programme', '0001_initial', '2027-01-02 15:40:05.05132+00'),
	(75, 'programme', '0002_releases_and_snapshots', '2027-01-02 15:40:05.066601+00'),
	(76, 'programme', '0003_leaving_research', '2027-01-02 15:40:05.067546+00'),
	(77, 'results', '0002_results_never_change', '2027-01-02 15:40:05.068223+00'),
	(78, 'riskportal', '0001_initial', '2027-01-02 15:40:05.077965+00');
INSERT INTO public.otp_totp_totpdevice VALUES
	(1, 'Authenticator app', true, 'okjRFQh0fRriGVH2MpFkxvW81haNW8S/XfjCZsLngFXNnAy2fqF0qbrO/48/nTSp', 30, 0, 6, 1, 0, -1, 'aa6934d9-c62a-4ea9-b0b2-8ab78fb6473e', 0, NULL, '2027-01-02 15:40:05.92815+00', NULL),
	(2, 'Authenticator app', true, 'PKMMtfXKoZ2lPNe6Llar+1QD1RN2k3gO+xzYUOeivckaHAUwhHKu0e67X34NSqxz', 30, 0, 6, 1, 0, -1, '3352984d-006f-4de4-ad85-423e8c125998', 0, NULL, '2027-01-02 15:40:06.090496+00', NULL);
INSERT INTO public.practices_apitoken VALUES
	('9a80334f-7a47-4481-86ec-18bce20419b0', 'System', '3b368f95c6c478185821a2373ee9da235894da5cf3f0236ee06a765b660324e0', '2027-01-02 15:40:07.940835+00', NULL, NULL, 'b96b29ab-cebb-4f3d-ae65-f1ebec1e1491', '2028-01-02 15:40:07.940731+00');
INSERT INTO public.practices_decision VALUES
	(1, 'blood_test', 'Rang', '', NULL, '2027-01-02 15:40:06.06822+00', 'aa6934d9-c62a-4ea9-b0b2-8ab78fb6473e', '7f0dabae-735e-44a9-8059-34143d40a059');
INSERT INTO public.practices_identity VALUES
	('7f0dabae-735e-44a9-8059-34143d40a059', 'Ada', 'Okafor', '1969-01-01', 'LS14AB', '07700900123', '', NULL, 'okaforada', 'adaokafor', NULL, 'b96b29ab-cebb-4f3d-ae65-f1ebec1e1491');
INSERT INTO public.practices_membership VALUES
	(1, 'clinician', 'aa6934d9-c62a-4ea9-b0b2-8ab78fb6473e', 'b96b29ab-cebb-4f3d-ae65-f1ebec1e1491');
INSERT INTO public.practices_practice VALUES
	('b96b29ab-cebb-4f3d-ae65-f1ebec1e1491', 'Riverside Surgery', 'riverside-surgery', '1 Mill Lane
Leeds
LS1 4AB', '0113 496 0000', 7, false, 1);
INSERT INTO public.practices_review VALUES
	('7f0dabae-735e-44a9-8059-34143d40a059', '5dbac76e-f728-43bc-acec-e804e99935df', 1, '2027-01-02 15:40:05.989837+00', '2027-01-02 15:40:05.989837+00', '2027-01-09 15:40:05.989837+00', '2027-01-02 15:40:06.034466+00', '2027-01-02 15:40:06.034466+00', NULL, '2027-01-02 15:40:06.06822+00', NULL, false, '2027-01-02 15:40:06.069722+00', 3, 7, 6, NULL, 1, 'b96b29ab-cebb-4f3d-ae65-f1ebec1e1491');
INSERT INTO public.programme_filepiece VALUES
	(1, 'responses.parquet', 0, '\x504152311504153015424c1506150012000028b52ffd2018c100000000000000004c4000000000008049400000000000804c401506152015205c155a1500155a151015041500121c0000005a01020d5041a58991510540510104011504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506150a150a5c155a1500155a151015041500121c0000005a01035a05150415b00115aa014c150e150012000028b52ffd205865020002c510189027cd0100ede1b6b5ad192fd76ebabbbbbb5de7dfa7440a35427e408d901afe40f5c8522b5061182299e4dc4f489c3b4c72a7fe523dc38ad62fa866f68088c87f1001005ac484021506150a150a5c155a1500155a151015041500121c0000005a01035a06150415ee021588024c151c150012000028b52ffd20b7dd030032491a199025d518f8b521c22d2001b244f8ffffff392254ff67fc49010c5153ff30a9b736d13ffca3ede12fd0cb3d821a41ed3f187a584ab233027a26d9c091c25c2a3f00b644857f1c2c96c054ce645aeb4853fa07149416a4a93a3f715033193cff707017d95a84fd050105002c828c399a4d82a6599c1631a11506150a150a5c155a1500155a151015041500121c0000005a01045a07150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506150a150a5c155a1500155a151015041500121c0000005a01035a031504151015224c1502150012000028b52ffd20084100000000000000e065401506150a150a5c155a1500155a151015041500121c0000005a01015a001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506150a150a5c155a1500155a151015041500121c0000005a01035a051504151015224c1502150012000028b52ffd20084100000000000000005a401506150a150a5c155a1500155a151015041500121c0000005a01015a001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506150a150a5c155a1500155a151015041500121c0000005a01035a051504150015124c1500150012000028b52ffd20000100001506150615065c155a155a155a151015041500121c0000005a00001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506152c152c5c155a1500155a151015041500121c0000005a01030d0049802449820449902400800449002040001504150015124c1500150012000028b52ffd20000100001506150615065c155a155a155a151015041500121c0000005a00001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506152c152c5c155a1500155a151015041500121c0000005a01030d2400120000102000020049122000920409001504150015124c1500150012000028b52ffd20000100001506150615065c155a155a155a151015041500121c0000005a00001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506152c152c5c155a1500155a151015041500121c0000005a01030d2400120009922008020049122000920409001504151015224c1502150012000028b52ffd200841000000000000000041401506150a150a5c155a1500155a151015041500121c0000005a01015a001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506150a150a5c155a1500155a151015041500121c0000005a01035a051504151015224c1502150012000028b52ffd20084100000000000000ac9f401506150a150a5c155a1500155a151015041500121c0000005a01015a001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506150a150a5c155a1500155a151015041500121c0000005a01035a05150415a80115a0014c150c150012000028b52ffd20543d0200c2840f1590252e06c0b2ec32f1ae5c96997936335a6d53720a0082669615a5ff383c2b10058a19a45ac84af90f839487ac4cf78bc334c8f07ee1701795aa60ff1101005ac484021506152c152c5c155a1500155a151015041500121c0000005a01030dc03660dbb661c3366c1b0060c33600183000150415b40215ec014c1516150012000028b52ffd209a6d03005248181890b52d06b846c59aa0211428f237ffff63ff2f50f33ea5a676f603cca62a9b7a2805ff80aab08ec58589e5fd86d9d463a9e1e02f769d65518f4be924bf716896c093989247294356427f80909041164af71387288f82f70f87bba84a2dfb170102000050276a11130a1506152615265c155a1500155a151015041500121c0000005a010405aaaaaa75aaa6aaaa2e0a03a9aaa800150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506150a150a5c155a1500155a151015041500121c0000005a01035a05150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506150a150a5c155a1500155a151015041500121c0000005a01035a05150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506150a150a5c155a1500155a151015041500121c0000005a01035a05150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506150a150a5c155a1500155a151015041500121c0000005a01035a05150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506150a150a5c155a1500155a151015041500121c0000005a01035a05150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506150a150a5c155a1500155a151015041500121c0000005a01035a05150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506150a150a5c155a1500155a151015041500121c0000005a01035a05150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506150a150a5c155a1500155a151015041500121c0000005a01035a05150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506150a150a5c155a1500155a151015041500121c0000005a01035a05150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506150a150a5c155a1500155a151015041500121c0000005a01035a05150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506150a150a5c155a1500155a151015041500121c0000005a01035a05150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506150a150a5c155a1500155a151015041500121c0000005a01035a05150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506150a150a5c155a1500155a151015041500121c0000005a01035a03150415d40115ba014c1512150012000028b52ffd206aa5020052c5111890a7e9b884b4b6175a06956b9bffff826746aafff937700a4d56defa03864231a17e40afb022598a0ec73810e2312add4f40a4438cba647fb1de818cda2fb06636415cf90f0203002ce4615ead454c281506151c151c5c155a1500155a151015041500121c0000005a01040555555575555755553a051504158c0215d6014c1514150012000028b52ffd208615030042471516a0a56d4044a089fc269fd336bbaaaaea72ecfb56215279a03cb98ac2b557dbe482342d7bf5c2ccd926f735a6b607b4810e4fe17e96381666184cc98a42699b1c284f5189ce36714f83c6cf36e0be7b4d69aded4003002b32605ead454c281506151c151c5c155a1500155a151015041500121c0000005a01040555555544555455553a05150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151815185c155a1500155a151015041500121c0000005a0103056ddb962ddbb63a05150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151815185c155a1500155a151015041500121c0000005a010305dbb68d1bb76d3a03150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506152015205c155a1500155a151015041500121c0000005a010305b66d93366ddb2e0603b44d03150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151815185c155a1500155a151015041500121c0000005a01030524499aa449923a04150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151215125c155a1500155a151015041500121c0000005a0103560403260000150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151815185c155a1500155a151015041500121c0000005a0103052449966449923a04150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151815185c155a1500155a151015041500121c0000005a0103052449966449923a04150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151615165c155a1500155a151015041500121c0000005a01031404032549923604150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151615165c155a1500155a151015041500121c0000005a01031404032549923604150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151615165c155a1500155a151015041500121c0000005a01031404032549923604150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151615165c155a1500155a151015041500121c0000005a01031404032549923604150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506152015205c155a1500155a151015041500121c0000005a010305b66d9b366ddb2e0603b46d03150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506152015205c155a1500155a151015041500121c0000005a0103056ddb962ddbb62e05036cdb02150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506152015205c155a1500155a151015041500121c0000005a0103056ddb962ddbb62e05036cdb02150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506152015205c155a1500155a151015041500121c0000005a0103056ddb962ddbb62e05036cdb02150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506152015205c155a1500155a151015041500121c0000005a0103056ddb962ddbb62e05036cdb02150415c80115b6014c1510150012000028b52ffd2064950200c24512179037e9a8910df7ee376020b9b4e9eeeeee76ddf763f8a4c99ab9983f903de4197e401651fb8baa828c9e02629283881ce9ec2724ce9423d9d56f542d39a6f50baa08351117f40f0201005ac484021506151615165c155a1500155a151015041500121c0000005a01031404032749923604150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506152015205c155a1500155a151015041500121c0000005a0103056ddb922ddbb62e05036ccb02150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151215125c155a1500155a151015041500121c0000005a0103560403250000150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151215125c155a1500155a151015041500121c0000005a01035604032500001504150015124c1500150012000028b52ffd20000100001506150615065c155a155a155a151015041500121c0000005a00001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506151815185c155a1500155a151015041500121c0000005a0103052449822448923a041504150015124c1500150012000028b52ffd20000100001506150615065c155a155a155a151015041500121c0000005a00001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506151815185c155a1500155a151015041500121c0000005a0103052449822448923a041504150015124c1500150012000028b52ffd20000100001506150615065c155a155a155a151015041500121c0000005a00001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506151815185c155a1500155a151015041500121c0000005a0103052449822448923a041504150015124c1500150012000028b52ffd20000100001506150615065c155a155a155a151015041500121c0000005a00001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506151215125c155a1500155a151015041500121c0000005a0103032449824a041504150015124c1500150012000028b52ffd20000100001506150615065c155a155a155a151015041500121c0000005a00001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506151815185c155a1500155a151015041500121c0000005a0103052449822448923a041504150015124c1500150012000028b52ffd20000100001506150615065c155a155a155a151015041500121c0000005a00001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506151815185c155a1500155a151015041500121c0000005a0103052449822448923a041504150015124c1500150012000028b52ffd20000100001506150615065c155a155a155a151015041500121c0000005a00001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506151215125c155a1500155a151015041500121c0000005a0103032449824a041504150015124c1500150012000028b52ffd20000100001506150615065c155a155a155a151015041500121c0000005a00001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506151615165c155a1500155a151015041500121c0000005a010314040320499236041504150015124c1500150012000028b52ffd20000100001506150615065c155a155a155a151015041500121c0000005a00001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506151615165c155a1500155a151015041500121c0000005a010314040323499236041504150015124c1500150012000028b52ffd20000100001506150615065c155a155a155a151015041500121c0000005a00001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506151215125c155a1500155a151015041500121c0000005a0103032449524a04150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151215125c155a1500155a151015041500121c0000005a01030324498e4a04150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151215125c155a1500155a151015041500121c0000005a0103032449964a04150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151215125c155a1500155a151015041500121c0000005a0103032449964a04150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151215125c155a1500155a151015041500121c0000005a0103032449964a04150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151215125c155a1500155a151015041500121c0000005a0103032449964a04150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151215125c155a1500155a151015041500121c0000005a0103032449964a04150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151215125c155a1500155a151015041500121c0000005a0103032449964a04150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151215125c155a1500155a151015041500121c0000005a0103032449964a04150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151215125c155a1500155a151015041500121c0000005a01030324499a4a04150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151215125c155a1500155a151015041500121c0000005a0103032449964a04150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151215125c155a1500155a151015041500121c0000005a0103032449964a04150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151215125c155a1500155a151015041500121c0000005a0103032449d24a041504150015124c1500150012000028b52ffd20000100001506150615065c155a155a155a151015041500121c0000005a00001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506151215125c155a1500155a151015041500121c0000005a0103032449124a04150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151215125c155a1500155a151015041500121c0000005a0103032449b24a04150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151215125c155a1500155a151015041500121c0000005a0103032449b24a04150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151215125c155a1500155a151015041500121c0000005a0103032449b24a04150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151215125c155a1500155a151015041500121c0000005a0103032449b24a04150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506151215125c155a1500155a151015041500121c0000005a0103032449724a04150415d80115b4014c1510150012000028b52ffd206c8d020072c51014a0a56df6fbd75aa0f2734a4aa0aaaac6cf88f252f5d52ff9606b8a695b7cb035821fd2f11430c752a6298b671b50c043650fcbf6a89fa5f3b22deaaa1f6412d43609030091ca6cab81b58809051506151215125c155a1500155a151015041500121c0000005a0103032449b24a04150415d80115b4014c1510150012000028b52ffd206c8d020072c51014a0a56df6fbd75aa0f2734a4aa0aaaac6cf88f252f5d52ff9606b8a695b7cb035821fd2f11430c752a6298b671b50c043650fcbf6a89fa5f3b22deaaa1f6412d43609030091ca6cab81b58809051506151215125c155a1500155a151015041500121c0000005a0103032449f24a041504156015724c150c150012000028b52ffd2030810100fa7e6abc7493b83f736891ed7c3fb53f6abc74931804b63f4a0c022b8716b93fe3a59bc420b0b23faaf1d24d6210b83f1506153215325c155a1504155a1510150a1500121c000000057ffb3a01030d4012285986055990240080044900226800001504156015724c150c150012000028b52ffd2030810100f0a7c64b3789d93f6abc74931804d63f4e62105839b4d83fe9263108ac1cda3fc1caa145b6f3d53f48e17a14ae47d93f1506153215325c155a1504155a1510150a1500121c000000057ffb3a01030d4012285986055990240080044900226800001504156015724c150c150012000028b52ffd2030810100894160e5d022db3f9eefa7c64b37d93f986e1283c0cad93f333333333333db3f7f6abc749318d43f931804560e2dda3f1506153215325c155a1504155a1510150a1500121c000000057ffb3a01030d4012285986055990240080044900226800001504151015224c1502150012000028b52ffd200841000000000000000020401506151415145c155a150a155a1510150e1500121c000000053ffb2e01032e0150001504150015124c1500150012000028b52ffd20000100001506150615065c155a155a155a151015041500121c0000005a0000150415880215d6014c1514150012000028b52ffd208415030062c7151790b5e968112523227b0f3e92eda4dddddd7da9f92f215285936ab026fd4bc1e03531f90fcbb8367f40cbb643a550f11365e69c0035912c458539075acb5c53e90f105442ae25857fc1a6039de23f6033cbd61ae44f0402004f0dac454c281506151c151c5c155a1500155a151015041500121c0000005a01040566666676666766663a06150419fc6835001806736368656d6115ce0100150a2502180361676500150c2502180b6167655f756e6b6e6f776e25004c1c000000150c2502180373657825004c1c000000150c250218096574686e696369747925004c1c000000150c25021808707265676e616e7425004c1c000000150a250218096865696768745f636d00150c250218116865696768745f636d5f756e6b6e6f776e25004c1c000000150a250218097765696768745f6b6700150c250218117765696768745f6b675f756e6b6e6f776e25004c1c000000150a2502180877616973745f636d00150c2502181077616973745f636d5f756e6b6e6f776e25004c1c000000150a250218106167655f61745f646961676e6f73697300150c250218186167655f61745f646961676e6f7369735f756e6b6e6f776e25004c1c000000150a250218167765696768745f61745f646961676e6f7369735f6b6700150c2502181e7765696768745f61745f646961676e6f7369735f6b675f756e6b6e6f776e25004c1c000000150a25021803626d6900150c2502180b626d695f756e6b6e6f776e25004c1c000000150a25021806706572696f6400150c2502180e706572696f645f756e6b6e6f776e25004c1c000000150c25021808707261637469636525004c1c000000150c2502180a696e737472756d656e7425004c1c000000150c25021808636f6e667573656425004c1c000000150c2502180e646565705f627265617468696e6725004c1c000000150c2502180d6672756974795f62726561746825004c1c000000150c25021808766f6d6974696e6725004c1c000000150c2502180c686967685f6b65746f6e657325004c1c000000150c2502180674686972737425004c1c000000150c250218126672657175656e745f7572696e6174696f6e25004c1c000000150c25021815756e706c616e6e65645f7765696768745f6c6f737325004c1c000000150c2502180674687275736825004c1c000000150c2502180c736c6f775f6865616c696e6725004c1c000000150c2502180e626c75727265645f766973696f6e25004c1c000000150c2502180974697265646e65737325004c1c000000150c2502180b72617069645f6f6e73657425004c1c000000150c25021808646961626574657325004c1c000000150c2502180b726563656e745f7465737425004c1c000000150c25021811686967685f676c75636f73655f6576657225004c1c000000150c25021814676573746174696f6e616c5f646961626574657325004c1c000000150c25021813686967685f626c6f6f645f707265737375726525004c1c000000150c2502180b62705f6d65646963696e6525004c1c000000150c2502181062705f6d65646963696e655f6576657225004c1c000000150c2502180d68656172745f6469736561736525004c1c000000150c250218067374726f6b6525004c1c000000150c2502180e6172746572795f6469736561736525004c1c000000150c2502181361747269616c5f66696272696c6c6174696f6e25004c1c000000150c2502180b616c62756d696e7572696125004c1c000000150c2502181e66616d696c69616c5f687970657263686f6c65737465726f6c61656d696125004c1c000000150c2502180f6d6f746865725f646961626574657325004c1c000000150c2502180f6661746865725f646961626574657325004c1c000000150c250218107369626c696e675f646961626574657325004c1c000000150c2502180e6368696c645f646961626574657325004c1c000000150c2502181577696465725f66616d696c795f646961626574657325004c1c000000150c25021807736d6f6b696e6725004c1c000000150c2502180661637469766525004c1c000000150c2502180c6163746976655f6461696c7925004c1c000000150c25021810766567657461626c65735f6461696c7925004c1c000000150a250218087362705f6d6d686700150c250218107362705f6d6d68675f756e6b6e6f776e25004c1c000000150a250218086462705f6d6d686700150c250218106462705f6d6d68675f756e6b6e6f776e25004c1c000000150a2502180e68626131635f6d6d6f6c5f6d6f6c00150c2502181668626131635f6d6d6f6c5f6d6f6c5f756e6b6e6f776e25004c1c000000150a2502181666617374696e675f676c75636f73655f6d6d6f6c5f6c00150c2502181e66617374696e675f676c75636f73655f6d6d6f6c5f6c5f756e6b6e6f776e25004c1c000000150a25021818746f74616c5f63686f6c65737465726f6c5f6d6d6f6c5f6c00150c25021820746f74616c5f63686f6c65737465726f6c5f6d6d6f6c5f6c5f756e6b6e6f776e25004c1c000000150a2502180a68646c5f6d6d6f6c5f6c00150c2502181268646c5f6d6d6f6c5f6c5f756e6b6e6f776e25004c1c000000150a25021814747269676c79636572696465735f6d6d6f6c5f6c00150c2502181c747269676c79636572696465735f6d6d6f6c5f6c5f756e6b6e6f776e25004c1c000000150a250218046567667200150c2502180c656766725f756e6b6e6f776e25004c1c000000150a250218116372656174696e696e655f756d6f6c5f6c00150c250218196372656174696e696e655f756d6f6c5f6c5f756e6b6e6f776e25004c1c000000150a2502180e6b65746f6e65735f6d6d6f6c5f6c00150c250218166b65746f6e65735f6d6d6f6c5f6c5f756e6b6e6f776e25004c1c000000150c2502180c726563656e745f626972746825004c1c000000150c2502180d61637574655f696c6c6e65737325004c1c000000150c25021818676c75636f73655f72616973696e675f6d65646963696e6525004c1c000000150c2502180f70616e63726561735f64616d61676525004c1c000000150c2502180e626c6f6f645f6469736f7264657225004c1c000000150c25021817616476616e6365645f6b69646e65795f6469736561736525004c1c000000150c2502181a7472616e73667573696f6e5f6f725f73706c656e6563746f6d7925004c1c000000150c2502180f616e7469726574726f766972616c7325004c1c000000150c25021814726573756c74735f696e5f706173745f7965617225004c1c000000150c2502180f656174696e675f6469736f7264657225004c1c000000150c25021818726563656e745f6261726961747269635f7375726765727925004c1c000000150c2502180f6e65776c795f646961676e6f73656425004c1c000000150a2502181b68626131635f61745f646961676e6f7369735f6d6d6f6c5f6d6f6c00150c2502182368626131635f61745f646961676e6f7369735f6d6d6f6c5f6d6f6c5f756e6b6e6f776e25004c1c000000150c250218146b65746f6e65735f61745f646961676e6f73697325004c1c000000150c250218187765696768745f6c6f73735f61745f646961676e6f73697325004c1c000000150c250218126175746f696d6d756e655f6469736561736525004c1c000000150c25021807696e73756c696e25004c1c000000150c25021813696e73756c696e5f6e6f745f776f726b696e6725004c1c000000150c2502180e6761645f616e7469626f6469657325004c1c000000150c2502180e6961325f616e7469626f6469657325004c1c000000150a25021814756e646961676e6f7365645f646961626574657300150a250218127261697365645f626c6f6f645f737567617200150a2502180c64696162657465735f31307900150a2502180361646100150a2502180866696e647269736300150c2502180661647669636525004c1c000000165a191c19fc6726001c150a1935000610191803616765150c165a169c0116ae0126662608292c15041500150200150015101502003c29061926005a00000026001c150c193500061019180b6167655f756e6b6e6f776e150c165a16f80116f40126f00226b601292c15041500150200150015101502003c16c20319061926005a00000026001c150c1935000610191803736578150c165a168a0216840226f40426aa03292c15041500150200150015101502003c16e80219061926005a00000026001c150c19350006101918096574686e6963697479150c165a16c80316e20226d60726ae05292c15041500150200150015101502003c16c60a19061926005a00000026001c150c1935000610191808707265676e616e74150c165a16800216f80126ce09269008292c15041500150200150015101502003c16ec0919061926005a00000026001c150a19350006101918096865696768745f636d150c165a1666167826c60a26880a292c15041500150200150015101502003c29061926005a00000026001c150c19350006101918116865696768745f636d5f756e6b6e6f776e150c165a16f80116f40126ba0c26800b292c15041500150200150015101502003c16c20319061926005a00000026001c150a19350006101918097765696768745f6b67150c165a1666167826b20d26f40c292c15041500150200150015101502003c29061926005a00000026001c150c19350006101918117765696768745f6b675f756e6b6e6f776e150c165a16f80116f40126a60f26ec0d292c15041500150200150015101502003c16c20319061926005a00000026001c150a193500061019180877616973745f636d150c165a16521664268e1026e00f292c15041500150200150015101502003c290619265a0000000026001c150c193500061019181077616973745f636d5f756e6b6e6f776e150c165a169a0216960226fe1126c410292c15041500150200150015101502003c16d00619061926005a00000026001c150a19350006101918106167655f61745f646961676e6f736973150c165a1652166426881326da12292c15041500150200150015101502003c290619265a0000000026001c150c19350006101918186167655f61745f646961676e6f7369735f756e6b6e6f776e150c165a169a0216960226f81426be13292c15041500150200150015101502003c16de0619061926005a00000026001c150a19350006101918167765696768745f61745f646961676e6f7369735f6b67150c165a1652166426821626d415292c15041500150200150015101502003c290619265a0000000026001c150c193500061019181e7765696768745f61745f646961676e6f7369735f6b675f756e6b6e6f776e150c165a169a0216960226f21726b816292c15041500150200150015101502003c16d40619061926005a00000026001c150a1935000610191803626d69150c165a16661678268c1926ce18292c15041500150200150015101502003c29061926005a00000026001c150c193500061019180b626d695f756e6b6e6f776e150c165a16f80116f40126801b26c619292c15041500150200150015101502003c16c20319061926005a00000026001c150a1935000610191806706572696f64150c165a1666167826f81b26ba1b292c15041500150200150015101502003c29061926005a00000026001c150c193500061019180e706572696f645f756e6b6e6f776e150c165a16f80116f40126ec1d26b21c292c15041500150200150015101502003c16c20319061926005a00000026001c150c19350006101918087072616374696365150c165a16a402169c0226e61f26a61e292c15041500150200150015101502003c16d40819061926005a00000026001c150c193500061019180a696e737472756d656e74150c165a16aa0316e20226ce2226c220292c15041500150200150015101502003c16e20219061926005a00000026001c150c1935000610191808636f6e6675736564150c165a16800216f80126e22426a423292c15041500150200150015101502003c16b40119061926005a00000026001c150c193500061019180e646565705f627265617468696e67150c165a16800216f80126da26269c25292c15041500150200150015101502003c16b40119061926005a00000026001c150c193500061019180d6672756974795f627265617468150c165a16800216f80126d228269427292c15041500150200150015101502003c16b40119061926005a00000026001c150c1935000610191808766f6d6974696e67150c165a16800216f80126ca2a268c29292c15041500150200150015101502003c16b40119061926005a00000026001c150c193500061019180c686967685f6b65746f6e6573150c165a16800216f80126c22c26842b292c15041500150200150015101502003c16b40119061926005a00000026001c150c1935000610191806746869727374150c165a16800216f80126ba2e26fc2c292c15041500150200150015101502003c16b40119061926005a00000026001c150c19350006101918126672657175656e745f7572696e6174696f6e150c165a16800216f80126b23026f42e292c15041500150200150015101502003c16b40119061926005a00000026001c150c1935000610191815756e706c616e6e65645f7765696768745f6c6f7373150c165a16800216f80126aa3226ec30292c15041500150200150015101502003c16b40119061926005a00000026001c150c1935000610191806746872757368150c165a16800216f80126a23426e432292c15041500150200150015101502003c16b40119061926005a00000026001c150c193500061019180c736c6f775f6865616c696e67150c165a16800216f801269a3626dc34292c15041500150200150015101502003c16b40119061926005a00000026001c150c193500061019180e626c75727265645f766973696f6e150c165a16800216f80126923826d436292c15041500150200150015101502003c16b40119061926005a00000026001c150c193500061019180974697265646e657373150c165a16800216f801268a3a26cc38292c15041500150200150015101502003c16b40119061926005a00000026001c150c193500061019180b72617069645f6f6e736574150c165a16800216f80126823c26c43a292c15041500150200150015101502003c16ec0919061926005a00000026001c150c19350006101918086469616265746573150c165a16c00216a60226963e26bc3c292c15041500150200150015101502003c16ec0219061926005a00000026001c150c193500061019180b726563656e745f74657374150c165a16f80216c20226d84026e23e292c15041500150200150015101502003c16860319061926005a00000026001c150c1935000610191811686967685f676c75636f73655f65766572150c165a168e0216860226e24226a441292c15041500150200150015101502003c16d00119061926005a00000026001c150c1935000610191814676573746174696f6e616c5f6469616265746573150c165a168e0216860226e84426aa43292c15041500150200150015101502003c16d80919061926005a00000026001c150c1935000610191813686967685f626c6f6f645f7072657373757265150c165a169602168e0226ee4626b045292c15041500150200150015101502003c16ca0219061926005a00000026001c150c193500061019180b62705f6d65646963696e65150c165a168e0216860226fc4826be47292c15041500150200150015101502003c16920619061926005a00000026001c150c193500061019181062705f6d65646963696e655f65766572150c165a16880216800226824b26c449292c15041500150200150015101502003c169e0619061926005a00000026001c150c193500061019180d68656172745f64697365617365150c165a168e0216860226824d26c44b292c15041500150200150015101502003c168e0619061926005a00000026001c150c19350006101918067374726f6b65150c165a168e0216860226884f26ca4d292c15041500150200150015101502003c168e0619061926005a00000026001c150c193500061019180e6172746572795f64697365617365150c165a168c02168402268e5126d04f292c15041500150200150015101502003c169c0619061926005a00000026001c150c193500061019181361747269616c5f66696272696c6c6174696f6e150c165a168c0216840226925326d451292c15041500150200150015101502003c169c0619061926005a00000026001c150c193500061019180b616c62756d696e75726961150c165a168c0216840226965526d853292c15041500150200150015101502003c169c0619061926005a00000026001c150c193500061019181e66616d696c69616c5f687970657263686f6c65737465726f6c61656d6961150c165a168c02168402269a5726dc55292c15041500150200150015101502003c169c0619061926005a00000026001c150c193500061019180f6d6f746865725f6469616265746573150c165a169602168e02269e5926e057292c15041500150200150015101502003c16b20219061926005a00000026001c150c193500061019180f6661746865725f6469616265746573150c165a169602168e0226ac5b26ee59292c15041500150200150015101502003c16de0119061926005a00000026001c150c19350006101918107369626c696e675f6469616265746573150c165a169602168e0226ba5d26fc5b292c15041500150200150015101502003c16de0119061926005a00000026001c150c193500061019180e6368696c645f6469616265746573150c165a169602168e0226c85f268a5e292c15041500150200150015101502003c16de0119061926005a00000026001c150c193500061019181577696465725f66616d696c795f6469616265746573150c165a169602168e0226d661269860292c15041500150200150015101502003c16de0119061926005a00000026001c150c1935000610191807736d6f6b696e67150c165a16ae02169c0226fc6326a662292c15041500150200150015101502003c16a60619061926005a00000026001c150c1935000610191806616374697665150c165a169602168e0226806626c264292c15041500150200150015101502003c16fa0119061926005a00000026001c150c193500061019180c6163746976655f6461696c79150c165a168802168002268e6826d066292c15041500150200150015101502003c169c0619061926005a00000026001c150c1935000610191810766567657461626c65735f6461696c79150c165a168802168002268e6a26d068292c15041500150200150015101502003c169c0619061926005a00000026001c150a19350006101918087362705f6d6d6867150c165a1652166426fe6a26d06a292c15041500150200150015101502003c290619265a0000000026001c150c19350006101918107362705f6d6d68675f756e6b6e6f776e150c165a16860216820226ee6c26b46b292c15041500150200150015101502003c16ae0619061926005a00000026001c150a19350006101918086462705f6d6d6867150c165a1652166426e46d26b66d292c15041500150200150015101502003c290619265a0000000026001c150c19350006101918106462705f6d6d68675f756e6b6e6f776e150c165a16860216820226d46f269a6e292c15041500150200150015101502003c16ae0619061926005a00000026001c150a193500061019180e68626131635f6d6d6f6c5f6d6f6c150c165a1652166426ca70269c70292c15041500150200150015101502003c290619265a0000000026001c150c193500061019181668626131635f6d6d6f6c5f6d6f6c5f756e6b6e6f776e150c165a16860216820226ba72268071292c15041500150200150015101502003c16ae0619061926005a00000026001c150a193500061019181666617374696e675f676c75636f73655f6d6d6f6c5f6c150c165a1652166426b073268273292c15041500150200150015101502003c290619265a0000000026001c150c193500061019181e66617374696e675f676c75636f73655f6d6d6f6c5f6c5f756e6b6e6f776e150c165a16800216fc0126a07526e673292c15041500150200150015101502003c16ac0619061926005a00000026001c150a1935000610191818746f74616c5f63686f6c65737465726f6c5f6d6d6f6c5f6c150c165a1652166426907626e275292c15041500150200150015101502003c290619265a0000000026001c150c1935000610191820746f74616c5f63686f6c65737465726f6c5f6d6d6f6c5f6c5f756e6b6e6f776e150c165a16860216820226807826c676292c15041500150200150015101502003c16ae0619061926005a00000026001c150a193500061019180a68646c5f6d6d6f6c5f6c150c165a1652166426f67826c878292c15041500150200150015101502003c290619265a0000000026001c150c193500061019181268646c5f6d6d6f6c5f6c5f756e6b6e6f776e150c165a16860216820226e67a26ac79292c15041500150200150015101502003c16ae0619061926005a00000026001c150a1935000610191814747269676c79636572696465735f6d6d6f6c5f6c150c165a1652166426dc7b26ae7b292c15041500150200150015101502003c290619265a0000000026001c150c193500061019181c747269676c79636572696465735f6d6d6f6c5f6c5f756e6b6e6f776e150c165a16800216fc0126cc7d26927c292c15041500150200150015101502003c16ac0619061926005a00000026001c150a193500061019180465676672150c165a1652166426bc7e268e7e292c15041500150200150015101502003c290619265a0000000026001c150c193500061019180c656766725f756e6b6e6f776e150c165a16840216800226ac800126f27e292c15041500150200150015101502003c16ac0619061926005a00000026001c150a19350006101918116372656174696e696e655f756d6f6c5f6c150c165a1652166426a0810126f28001292c15041500150200150015101502003c290619265a0000000026001c150c19350006101918196372656174696e696e655f756d6f6c5f6c5f756e6b6e6f776e150c165a1684021680022690830126d68101292c15041500150200150015101502003c16b40619061926005a00000026001c150a193500061019180e6b65746f6e65735f6d6d6f6c5f6c150c165a165216642684840126d68301292c15041500150200150015101502003c290619265a0000000026001c150c19350006101918166b65746f6e65735f6d6d6f6c5f6c5f756e6b6e6f776e150c165a16800216fc0126f4850126ba8401292c15041500150200150015101502003c16aa0619061926005a00000026001c150c193500061019180c726563656e745f6269727468150c165a16880216800226f4870126b68601292c15041500150200150015101502003c16b40619061926005a00000026001c150c193500061019180d61637574655f696c6c6e657373150c165a16880216800226f4890126b68801292c15041500150200150015101502003c169c0619061926005a00000026001c150c1935000610191818676c75636f73655f72616973696e675f6d65646963696e65150c165a16880216800226f48b0126b68a01292c15041500150200150015101502003c169c0619061926005a00000026001c150c193500061019180f70616e63726561735f64616d616765150c165a16880216800226f48d0126b68c01292c15041500150200150015101502003c169c0619061926005a00000026001c150c193500061019180e626c6f6f645f6469736f72646572150c165a16880216800226f48f0126b68e01292c15041500150200150015101502003c169c0619061926005a00000026001c150c1935000610191817616476616e6365645f6b69646e65795f64697365617365150c165a16880216800226f4910126b69001292c15041500150200150015101502003c169c0619061926005a00000026001c150c193500061019181a7472616e73667573696f6e5f6f725f73706c656e6563746f6d79150c165a16880216800226f4930126b69201292c15041500150200150015101502003c169c0619061926005a00000026001c150c193500061019180f616e7469726574726f766972616c73150c165a16880216800226f4950126b69401292c15041500150200150015101502003c169c0619061926005a00000026001c150c1935000610191814726573756c74735f696e5f706173745f79656172150c165a16880216800226f4970126b69601292c15041500150200150015101502003c169e0619061926005a00000026001c150c193500061019180f656174696e675f6469736f72646572150c165a16880216800226f4990126b69801292c15041500150200150015101502003c169c0619061926005a00000026001c150c1935000610191818726563656e745f6261726961747269635f73757267657279150c165a16880216800226f49b0126b69a01292c15041500150200150015101502003c169c0619061926005a00000026001c150c193500061019180f6e65776c795f646961676e6f736564150c165a16880216800226f49d0126b69c01292c15041500150200150015101502003c169e0619061926005a00000026001c150a193500061019181b68626131635f61745f646961676e6f7369735f6d6d6f6c5f6d6f6c150c165a1652166426e49e0126b69e01292c15041500150200150015101502003c290619265a0000000026001c150c193500061019182368626131635f61745f646961676e6f7369735f6d6d6f6c5f6d6f6c5f756e6b6e6f776e150c165a16800216fc0126d4a001269a9f01292c15041500150200150015101502003c16ac0619061926005a00000026001c150c19350006101918146b65746f6e65735f61745f646961676e6f736973150c165a16880216800226d4a2012696a101292c15041500150200150015101502003c169c0619061926005a00000026001c150c19350006101918187765696768745f6c6f73735f61745f646961676e6f736973150c165a16880216800226d4a4012696a301292c15041500150200150015101502003c169c0619061926005a00000026001c150c19350006101918126175746f696d6d756e655f64697365617365150c165a16880216800226d4a6012696a501292c15041500150200150015101502003c169c0619061926005a00000026001c150c1935000610191807696e73756c696e150c165a16880216800226d4a8012696a701292c15041500150200150015101502003c169c0619061926005a00000026001c150c1935000610191813696e73756c696e5f6e6f745f776f726b696e67150c165a16880216800226d4aa012696a901292c15041500150200150015101502003c16b40619061926005a00000026001c150c193500061019180e6761645f616e7469626f64696573150c165a16ba0216960226eaac012696ab01292c15041500150200150015101502003c16a80619061926005a00000026001c150c193500061019180e6961325f616e7469626f64696573150c165a16ba021696022680af0126acad01292c15041500150200150015101502003c16ac0619061926005a00000026001c150a1935000610191814756e646961676e6f7365645f6469616265746573150c165a16de0116f00126d0b00126c2af01292c15041500150200150015101502003c29061926045600000026001c150a19350006101918127261697365645f626c6f6f645f7375676172150c165a16de0116f00126c0b20126b2b101292c15041500150200150015101502003c29061926045600000026001c150a193500061019180c64696162657465735f313079150c165a16de0116f00126b0b40126a2b301292c15041500150200150015101502003c29061926045600000026001c150a1935000610191803616461150c165a167016820126d0b5012692b501292c15041500150200150015101502003c290619260a5000000026001c150a193500061019180866696e6472697363150c165a1652166426c2b6012694b601292c15041500150200150015101502003c290619265a0000000026001c150c1935000610191806616476696365150c165a16f40216c20226eeb80126f8b601292c15041500150200150015101502003c16f40619061926005a00000016f6bc01165a260816b2b90100191c180c4152524f573a736368656d6118c0572f2f2f2f2f386767414141554141414141414141414141414367414d414159414251414941416f41414141414151514142414141414d54662f2f3845414141415a7741414147776741414141494141416f4238414145516641414477486741417642344141474165414141734867414130423041414a7764414142414851414142423041414b416341414267484141412f427341414e416241414341477741415542734141507761414143734767414157426f4141415161414143734751414157426b414141675a41414377474141415a42674141417759414143734677414159426341414177584141433446674141614259414142515741414441465141416242554141424156414143774641414157425141414151554141436f4577414155424d41414151544141437745674141574249414141515341414363455141415342454141505151414143634541414152424141414f67504141436344774141554138414150774f4141436b44674141634134414142514f4141446744514141684130414145774e4141447744414141734177414145674d41414145444141416e4173414147674c4141414d437741417a416f414147674b414141344367414134416b41414b514a414142454351414144416b41414c4149414142634341414143416741414b674841414251427741412f415941414b41474141424142674141364155414149774641414134425141413241514141494145414141384241414131414d414148514441414155417741417541494141476743414141514167414175414541414751424141416b4151414136414141414c4141414143454141414155414141414151414141436f34662f2f4141414242525141414141344141414147414141414151414141414141414141426741414147466b646d6c6a5a5141412b4f482f2f7777414141424f4141414141414141414a54682f2f3841414141424941414141497a682f2f2b4934662f2f41414142417841414141416341414141424141414141414141414149414141415a6d6c755a484a7063324d41414141416675482f2f7741414167433434662f2f414141424178414141414155414141414241414141414141414141444141414159575268414b62682f2f384141414941344f482f2f77414141514d514141414149414141414151414141414141414141444141414147527059574a6c6447567a587a4577655141414141446134662f2f41414143414254692f2f3841414145444541414141435141414141454141414141414141414249414141427959576c7a5a575266596d7876623252666333566e5958494141424c692f2f384141414941544f4c2f2f77414141514d51414141414b41414141415141414141414141414146414141414856755a476c685a3235766332566b5832527059574a6c6447567a41414141414537692f2f384141414941384f4c2f2f77414141515555414141415141414141434141414141454141414141414141414134414141427059544a665957353061574a765a476c6c63774141534f502f2f7777414141424e4141414141414141414f54692f2f38414141414249414141414e7a692f2f3941342f2f2f414141424252514141414245414141414941414141415141414141414141414144674141414764685a463968626e5270596d396b6157567a4141446f342f2f2f454141414145774141414141414141414141414141446a6a2f2f384141414142494141414144446a2f2f2b55342f2f2f414141424252514141414245414141414a4141414141514141414141414141414577414141476c756333567361573566626d393058336476636d7470626d6341384f502f2f7777414141424c414141414141414141497a6a2f2f384141414142494141414149546a2f2f2f6f342f2f2f41414142425251414141413841414141474141414141514141414141414141414277414141476c756333567361573441694f542f2f7841414141424b41414141414141414141414141414459342f2f2f414141414153414141414451342f2f2f4e4f542f2f77414141515555414141415341414141435141414141454141414141414141414249414141426864585276615731746457356c583252706332566863325541414f446b2f2f385141414141535141414141414141414141414141414d4f542f2f77414141414567414141414b4f542f2f347a6b2f2f3841414145464641414141457741414141734141414142414141414141414141415941414141643256705a3268305832787663334e66595852665a476c685a32357663326c7a414141414150446b2f2f384d4141414153414141414141414141434d35502f2f41414141415341414141434535502f2f364f542f2f7741414151555541414141544141414143674141414145414141414141414141425141414142725a585276626d567a58324630583252705957647562334e70637741414141435935662f2f4541414141456341414141414141414141414141414f6a6b2f2f38414141414249414141414f446b2f2f394535662f2f414141424252514141414255414141414e41414141415141414141414141414149774141414768695954466a58324630583252705957647562334e7063313974625739735832317662463931626d747562336475414c446c2f2f384d4141414152674141414141414141424d35662f2f41414141415341414141424535662f2f514f582f2f77414141514d51414141414c41414141415141414141414141414147774141414768695954466a58324630583252705957647562334e706331397462573973583231766241424735662f2f41414143414f6a6c2f2f3841414145464641414141455141414141674141414142414141414141414141415041414141626d563362486c665a476c685a3235766332566b414a446d2f2f38514141414152514141414141414141414141414141344f582f2f7741414141456741414141324f582f2f7a7a6d2f2f3841414145464641414141457741414141734141414142414141414141414141415941414141636d566a5a57353058324a68636d6c6864484a705931397a64584a6e5a584a3541414141414b446d2f2f384d4141414152414141414141414141413835762f2f41414141415341414141413035762f2f6d4f622f2f77414141515555414141415141414141434141414141454141414141414141414138414141426c59585270626d64665a476c7a62334a6b5a584941384f622f2f77774141414244414141414141414141497a6d2f2f384141414142494141414149546d2f2f2f6f35762f2f414141424252514141414249414141414b4141414141514141414141414141414641414141484a6c6333567364484e66615735666347467a644639355a5746794141414141456a6e2f2f384d4141414151674141414141414141446b35762f2f41414141415341414141446335762f2f514f662f2f774141415155554141414152414141414341414141414541414141414141414141384141414268626e5270636d5630636d393261584a6862484d41364f662f2f7841414141424241414141414141414141414141414134352f2f2f414141414153414141414177352f2f2f6c4f662f2f7741414151555541414141544141414143774141414145414141414141414141426f4141414230636d467563325a3163326c76626c3976636c397a6347786c626d566a64473974655141412b4f662f2f777741414142414141414141414141414a546e2f2f3841414141424941414141497a6e2f2f2f77352f2f2f414141424252514141414249414141414b414141414151414141414141414141467741414147466b646d46755932566b583274705a47356c6556396b61584e6c59584e6c4146446f2f2f384d41414141507741414141414141414473352f2f2f41414141415341414141446b352f2f2f534f6a2f2f774141415155554141414151414141414341414141414541414141414141414141344141414269624739765a46396b61584e76636d526c636741416f4f6a2f2f7777414141412b414141414141414141447a6f2f2f384141414142494141414144546f2f2f2b5936502f2f41414142425251414141424541414141494141414141514141414141414141414477414141484268626d4e795a57467a583252686257466e5a51424136662f2f4541414141443041414141414141414141414141414a446f2f2f3841414141424941414141496a6f2f2f2f7336502f2f41414142425251414141424d414141414c414141414151414141414141414141474141414147647364574e7663325666636d467063326c755a3139745a57527059326c755a5141414141425136662f2f44414141414477414141414141414141374f6a2f2f7741414141456741414141354f6a2f2f306a702f2f3841414145464641414141454141414141674141414142414141414141414141414e4141414159574e316447566661577873626d567a63774141414b44702f2f384d414141414f774141414141414141413836662f2f41414141415341414141413036662f2f6d4f6e2f2f7741414151555541414141514141414143414141414145414141414141414141417741414142795a574e6c626e5266596d6c796447674141414141384f6e2f2f77774141414136414141414141414141497a702f2f38414141414249414141414954702f2f2f6f36662f2f414141424252514141414249414141414b414141414151414141414141414141466741414147746c644739755a584e66625731766246397358335675613235766432344141456a712f2f384d414141414f514141414141414141446b36662f2f41414141415341414141446336662f2f324f6e2f2f77414141514d514141414149414141414151414141414141414141446741414147746c644739755a584e6662573176624639734141445336662f2f41414143414854712f2f3841414145464641414141457741414141734141414142414141414141414141415a4141414159334a6c59585270626d6c755a563931625739735832786664573572626d393362674141414e6a712f2f384d414141414f414141414141414141423036762f2f41414141415341414141427336762f2f614f722f2f77414141514d51414141414a4141414141514141414141414141414551414141474e795a57463061573570626d56666457317662463973414141415a75722f2f77414141674149362f2f2f4141414242525141414142454141414149414141414151414141414141414141444141414147566e5a6e4a6664573572626d39336267414141414377362f2f2f4541414141446341414141414141414141414141414144722f2f3841414141424941414141506a712f2f2f3036762f2f41414142417841414141415941414141424141414141414141414145414141415a57646d636741414141446d36762f2f4141414341496a722f2f384141414546464141414146414141414177414141414241414141414141414141634141414164484a705a327835593256796157526c63313974625739735832786664573572626d39336267414141414477362f2f2f444141414144594141414141414141416a4f762f2f7741414141456741414141684f762f2f3444722f2f38414141454445414141414367414141414541414141414141414142514141414230636d6c6e62486c6a5a584a705a47567a58323174623278666241414141414343362f2f2f41414143414354732f2f38414141454646414141414567414141416b414141414241414141414141414141534141414161475273583231746232786662463931626d7475623364754141445137502f2f4541414141445541414141414141414141414141414344732f2f3841414141424941414141426a732f2f385537502f2f4141414241784141414141634141414142414141414141414141414b414141416147527358323174623278666241414143757a2f2f7741414167437337502f2f414141424252514141414255414141414e41414141415141414141414141414149414141414852766447467358324e6f6232786c6333526c636d3973583231746232786662463931626d7475623364754141414141426a742f2f384d414141414e414141414141414141433037502f2f41414141415341414141437337502f2f714f7a2f2f77414141514d51414141414c41414141415141414141414141414147414141414852766447467358324e6f6232786c6333526c636d39735832317462327866624141414141437537502f2f41414143414644742f2f38414141454646414141414651414141417741414141424141414141414141414165414141415a6d467a64476c755a31396e6248566a62334e6c583231746232786662463931626d7475623364754141414937762f2f4541414141444d4141414141414141414141414141466a742f2f38414141414249414141414644742f2f394d37662f2f41414142417841414141416f41414141424141414141414141414157414141415a6d467a64476c755a31396e6248566a62334e6c5832317462327866624141415475332f2f7741414167447737662f2f414141424252514141414249414141414b41414141415141414141414141414146674141414768695954466a583231746232786662573973583356756132357664323441414644752f2f384d414141414d674141414141414141447337662f2f41414141415341414141446b37662f2f344f332f2f77414141514d51414141414941414141415141414141414141414144674141414768695954466a5832317462327866625739734141446137662f2f4141414341487a752f2f38414141454646414141414567414141416b41414141424141414141414141414151414141415a474a77583231746147646664573572626d3933626741414141416f372f2f2f454141414144454141414141414141414141414141486a752f2f38414141414249414141414844752f2f397337762f2f41414142417841414141416341414141424141414141414141414149414141415a474a775832317461476341414141415975372f2f77414141674145372f2f2f414141424252514141414249414141414a4141414141514141414141414141414541414141484e69634639746257686e58335675613235766432344141414141734f2f2f2f7841414141417741414141414141414141414141414141372f2f2f41414141415341414141443437762f2f394f372f2f77414141514d5141414141484141414141514141414141414141414341414141484e69634639746257686e41414141414f72752f2f3841414149416a4f2f2f2f7741414151555541414141524141414143514141414145414141414141414141424141414142325a57646c644746696247567a583252686157783541414141414f6a762f2f384d414141414c7741414141414141414345372f2f2f414141414153414141414238372f2f2f344f2f2f2f77414141515555414141415141414141434141414141454141414141414141414177414141426859335270646d56665a47467062486b41414141414f50442f2f777741414141754141414141414141414e54762f2f38414141414249414141414d7a762f2f387738502f2f4141414242525141414141344141414147414141414151414141414141414141426741414147466a64476c325a5141416750442f2f77774141414174414141414141414141427a772f2f38414141414249414141414254772f2f393438502f2f41414142425251414141413441414141474141414141514141414141414141414277414141484e7462327470626d63417950442f2f777741414141734141414141414141414754772f2f3841414141424941414141467a772f2f2f4138502f2f414141424252514141414249414141414b41414141415141414141414141414146514141414864705a47567958325a6862576c736556396b615746695a58526c63774141414344782f2f384d414141414b774141414141414141433838502f2f41414141415341414141433038502f2f4750482f2f77414141515555414141415241414141434141414141454141414141414141414134414141426a61476c735a46396b615746695a58526c637741417750482f2f784141414141714141414141414141414141414141415138662f2f41414141415341414141414938662f2f6250482f2f77414141515555414141415241414141435141414141454141414141414141414241414141427a61574a736157356e5832527059574a6c6447567a41414141414d6a782f2f384d414141414b514141414141414141426b38662f2f41414141415341414141426338662f2f7750482f2f77414141515555414141415141414141434141414141454141414141414141414138414141426d5958526f5a584a665a476c68596d56305a584d4147504c2f2f7777414141416f4141414141414141414c54782f2f38414141414249414141414b7a782f2f385138762f2f414141424252514141414241414141414941414141415141414141414141414144774141414731766447686c636c396b615746695a58526c6377426f38762f2f4441414141436341414141414141414142504c2f2f77414141414567414141412f50482f2f3244792f2f38414141454646414141414651414141417741414141424141414141414141414165414141415a6d4674615778705957786661486c775a584a6a614739735a584e305a584a766247466c62576c6841414159382f2f2f454141414143594141414141414141414141414141476a792f2f38414141414249414141414744792f2f2f4538762f2f41414142425251414141424141414141484141414141514141414141414141414377414141474673596e567461573531636d6c6841476a7a2f2f3851414141414a51414141414141414141414141414175504c2f2f774141414145674141414173504c2f2f78547a2f2f38414141454646414141414551414141416b4141414142414141414141414141415441414141595852796157467358325a70596e4a706247786864476c7662674277382f2f2f444141414143514141414141414141414450502f2f77414141414567414141414250502f2f326a7a2f2f3841414145464641414141454141414141674141414142414141414141414141414f4141414159584a305a584a35583252706332566863325541414d447a2f2f384d41414141497741414141414141414263382f2f2f414141414153414141414255382f2f2f7550502f2f77414141515555414141414f41414141426741414141454141414141414141414159414141427a64484a766132554141416a302f2f384d4141414149674141414141414141436b382f2f2f414141414153414141414363382f2f2f4150542f2f77414141515555414141415241414141434141414141454141414141414141414130414141426f5a5746796446396b61584e6c59584e6c414141417150542f2f7841414141416841414141414141414141414141414434382f2f2f414141414153414141414477382f2f2f5650542f2f774141415155554141414153414141414351414141414541414141414141414142414141414269634639745a57527059326c755a56396c646d567941414141414144312f2f385141414141494141414141414141414141414141415550542f2f77414141414567414141415350542f2f367a302f2f3841414145464641414141454141414141634141414142414141414141414141414c41414141596e42666257566b61574e70626d55415550582f2f784141414141664141414141414141414141414141436739502f2f41414141415341414141435939502f2f2f50542f2f7741414151555541414141524141414143514141414145414141414141414141424d414141426f6157646f58324a736232396b583342795a584e7a64584a6c41466a312f2f384d4141414148674141414141414141443039502f2f41414141415341414141447339502f2f5550582f2f77414141515555414141415441414141436741414141454141414141414141414251414141426e5a584e3059585270623235686246396b615746695a58526c637741414141414139762f2f4541414141423041414141414141414141414141414644312f2f3841414141424941414141456a312f2f2b7339662f2f414141424252514141414249414141414a41414141415141414141414141414145514141414768705a3268665a3278315932397a5a56396c646d5679414141415750622f2f784141414141634141414141414141414141414141436f39662f2f41414141415341414141436739662f2f4250622f2f7741414151555541414141514141414142774141414145414141414141414141417341414142795a574e6c626e52666447567a6441436f39762f2f454141414142734141414141414141414141414141506a312f2f38414141414249414141415044312f2f395539762f2f4141414242525141414142414141414148414141414151414141414141414141434141414147527059574a6c6447567a4141414141506a322f2f385141414141476741414141414141414141414141415350622f2f77414141414567414141415150622f2f3654322f2f3841414145464641414141454141414141634141414142414141414141414141414c41414141636d4677615752666232357a5a5851415350662f2f7841414141415a4141414141414141414141414141435939762f2f41414141415341414141435139762f2f3950622f2f7741414151555541414141504141414142774141414145414141414141414141416b414141423061584a6c5a47356c63334d4141414249392f2f2f444141414142674141414141414141413550622f2f77414141414567414141413350622f2f3044332f2f3841414145464641414141454141414141674141414142414141414141414141414f41414141596d7831636e4a6c5a46393261584e7062323441414a6a332f2f384d41414141467741414141414141414130392f2f2f414141414153414141414173392f2f2f6b50662f2f77414141515555414141415141414141434141414141454141414141414141414177414141427a624739335832686c59577870626d6341414141413650662f2f777741414141574141414141414141414954332f2f3841414141424941414141487a332f2f2f67392f2f2f4141414242525141414141344141414147414141414151414141414141414141426741414148526f636e567a614141414d506a2f2f777741414141564141414141414141414d7a332f2f38414141414249414141414d54332f2f386f2b502f2f41414142425251414141424d414141414b414141414151414141414141414141465141414148567563477868626d356c5a4639335a576c6e614852666247397a63774141414e6a342f2f385141414141464141414141414141414141414141414b506a2f2f774141414145674141414149506a2f2f3454342f2f38414141454646414141414551414141416b41414141424141414141414141414153414141415a6e4a6c6358566c626e526664584a70626d463061573975414144672b502f2f4441414141424d41414141414141414166506a2f2f774141414145674141414164506a2f2f396a342f2f384141414546464141414144674141414159414141414241414141414141414141474141414164476870636e4e304141416f2b662f2f4441414141424941414141414141414178506a2f2f774141414145674141414176506a2f2f7944352f2f3841414145464641414141455141414141674141414142414141414141414141414d4141414161476c6e614639725a585276626d567a41414141414d6a352f2f3851414141414551414141414141414141414141414147506e2f2f774141414145674141414145506e2f2f3354352f2f3841414145464641414141447741414141634141414142414141414141414141414941414141646d397461585270626d63414141414179506e2f2f777741414141514141414141414141414754352f2f3841414141424941414141467a352f2f2f412b662f2f41414142425251414141424141414141494141414141514141414141414141414451414141475a7964576c3065563969636d566864476741414141592b762f2f4441414141413841414141414141414174506e2f2f774141414145674141414172506e2f2f7844362f2f3841414145464641414141455141414141674141414142414141414141414141414f414141415a47566c63463969636d566864476870626d6341414c6a362f2f385141414141446741414141414141414141414141414350722f2f77414141414567414141414150722f2f3254362f2f3841414145464641414141454141414141634141414142414141414141414141414941414141593239755a6e567a5a575141414141414350762f2f7841414141414e414141414141414141414141414142592b762f2f4141414141534141414142512b762f2f7450722f2f7741414151555541414141514141414142774141414145414141414141414141416f4141414270626e4e30636e56745a573530414142592b2f2f2f4541414141417741414141414141414141414141414b6a362f2f38414141414249414141414b44362f2f38452b2f2f2f4141414242525141414141384141414148414141414151414141414141414141434141414148427959574e3061574e6c4141414141466a372f2f384d414141414377414141414141414144302b762f2f4141414141534141414144732b762f2f5550762f2f7741414151555541414141514141414143414141414145414141414141414141413441414142775a584a706232526664573572626d3933626741417150762f2f7777414141414b4141414141414141414554372f2f3841414141424941414141447a372f2f38342b2f2f2f4141414241784141414141594141414142414141414141414141414741414141634756796157396b414141712b2f2f2f41414143414d7a372f2f3841414145464641414141447741414141634141414142414141414141414141414c41414141596d317058335675613235766432344149507a2f2f7777414141414a4141414141414141414c7a372f2f38414141414249414141414c54372f2f2b772b2f2f2f4141414241784141414141554141414142414141414141414141414441414141596d3170414a37372f2f38414141494151507a2f2f7741414151555541414141554141414144414141414145414141414141414141423441414142335a576c6e61485266595852665a476c685a32357663326c7a5832746e583356756132357664323441414b6a382f2f384d414141414341414141414141414142452f502f2f4141414141534141414141382f502f2f4f507a2f2f77414141514d51414141414b414141414151414141414141414141466741414148646c6157646f644639686446396b6157466e626d397a61584e6661326341414472382f2f38414141494133507a2f2f7741414151555541414141554141414143774141414145414141414141414141426741414142685a325666595852665a476c685a32357663326c7a583356756132357664323441414141416b50332f2f78414141414148414141414141414141414141414144672f502f2f4141414141534141414144592f502f2f31507a2f2f77414141514d51414141414a414141414151414141414141414141454141414147466e5a5639686446396b6157466e626d397a61584d414141414130767a2f2f774141416742302f662f2f414141424252514141414249414141414a414141414151414141414141414141454141414148646861584e3058324e74583356756132357664323441414141414950372f2f78414141414147414141414141414141414141414142772f662f2f41414141415341414141426f2f662f2f5a50332f2f77414141514d514141414148414141414151414141414141414141434141414148646861584e3058324e7441414141414672392f2f3841414149412f50332f2f7741414151555541414141534141414143514141414145414141414141414141424541414142335a576c6e614852666132646664573572626d393362674141414b6a2b2f2f385141414141425141414141414141414141414141412b50332f2f77414141414567414141413850332f2f2b7a392f2f384141414544454141414142774141414145414141414141414141416b41414142335a576c6e6148526661326341414144692f662f2f414141434149542b2f2f38414141454646414141414567414141416b4141414142414141414141414141415241414141614756705a32683058324e74583356756132357664323441414141772f2f2f2f45414141414151414141414141414141414141414149442b2f2f3841414141424941414141486a2b2f2f39302f762f2f4141414241784141414141634141414142414141414141414141414a41414141614756705a32683058324e74414141416176372f2f7741414167414d2f2f2f2f414141424252514141414241414141414841414141415141414141414141414143414141414842795a5764755957353041414141414c442f2f2f3851414141414177414141414141414141414141414141502f2f2f77414141414567414141412b50372f2f317a2f2f2f38414141454646414141414567414141416b4141414142414141414141414141414a414141415a58526f626d6c6a615852354141414143414155414167414241414941414141454141414141494141414141414141414141414141466a2f2f2f384141414142494141414146442f2f2f2b302f2f2f2f41414142425251414141413841414141484141414141514141414141414141414177414141484e6c654141494142414143414145414167414141414d4141414141514141414141414141436b2f2f2f2f4141414141534141414143632f2f2f2f454141594141674142674148414177414541415541424141414141414141454646414141414567414141416b4141414142414141414141414141414c414141415957646c5833567561323576643234414341414941414141424141494141414144414141414167414441414941416341434141414141414141414567414141414241414541415141414141514142514143414147414163414441414141424141454141414141414141514d514141414148414141414151414141414141414141417741414147466e5a5141414141594143414147414159414141414141414941001820706172717565742d6370702d6172726f772076657273696f6e2032372e302e3019fc671c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c0000003955000050415231', '3c2c340a-a1f5-4825-8c6e-4e06382825e1');
INSERT INTO public.programme_release VALUES
	('3c2c340a-a1f5-4825-8c6e-4e06382825e1', 1, 5, NULL, '2027-01-02 15:40:07.726446+00', 'frozen', 95, '2027-01-02 15:40:07.808128+00', '', '{"k": 5, "losses": [{"unit": "years", "label": "Age", "column": "age", "typical_shift": 1.4, "suppressed_percent": null}, {"unit": "", "label": "Sex at birth", "column": "sex", "typical_shift": null, "suppressed_percent": null}, {"unit": "", "label": "Ethnic group", "column": "ethnicity", "typical_shift": null, "suppressed_percent": null}, {"unit": "", "label": "Pregnant", "column": "pregnant", "typical_shift": null, "suppressed_percent": null}, {"unit": "cm", "label": "Height", "column": "height_cm", "typical_shift": 0.0, "suppressed_percent": null}, {"unit": "kg", "label": "Weight", "column": "weight_kg", "typical_shift": 0.0, "suppressed_percent": null}, {"unit": "cm", "label": "Waist", "column": "waist_cm", "typical_shift": null, "suppressed_percent": 44}, {"unit": "years", "label": "Age at diagnosis", "column": "age_at_diagnosis", "typical_shift": null, "suppressed_percent": 56}, {"unit": "kg", "label": "Weight at diagnosis", "column": "weight_at_diagnosis_kg", "typical_shift": null, "suppressed_percent": 44}, {"unit": "kg/m²", "label": "Body mass index", "column": "bmi", "typical_shift": 0.0, "suppressed_percent": null}, {"unit": "year", "label": "When submitted", "column": "period", "typical_shift": 0.0, "suppressed_percent": null}, {"unit": "", "label": "Practice sent to", "column": "practice", "typical_shift": null, "suppressed_percent": 44}], "people": 45, "held_back": null, "dictionary": [{"type": "number", "unit": "years", "codes": "", "label": "Age", "column": "age", "method": "The group''s mean, to the nearest 1. Given if most of the group answered, and then shown for those who did not as well. Ages over 90 count as 90.", "missing": "Empty, with the reason in age_unknown.", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "Age: why it is empty", "column": "age_unknown", "method": "Follows age.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "female; male", "label": "Sex at birth", "column": "sex", "method": "Shown if it is true of everyone in the group.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "white; black_african; black_caribbean; black; south_asian; east_asian; asian; hispanic; other", "label": "Ethnic group", "column": "ethnicity", "method": "Shown if it is true of everyone in the group. black and asian also stand for groups that mix their narrower codes.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Pregnant", "column": "pregnant", "method": "Shown if it is true of everyone in the group.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "number", "unit": "cm", "codes": "", "label": "Height", "column": "height_cm", "method": "The group''s mean, to the nearest 1. Given if most of the group answered, and then shown for those who did not as well.", "missing": "Empty, with the reason in height_cm_unknown.", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "Height: why it is empty", "column": "height_cm_unknown", "method": "Follows height_cm.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "number", "unit": "kg", "codes": "", "label": "Weight", "column": "weight_kg", "method": "The group''s mean, to the nearest 1. Given if most of the group answered, and then shown for those who did not as well.", "missing": "Empty, with the reason in weight_kg_unknown.", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "Weight: why it is empty", "column": "weight_kg_unknown", "method": "Follows weight_kg.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "number", "unit": "cm", "codes": "", "label": "Waist", "column": "waist_cm", "method": "The group''s mean, to the nearest 1. Given if most of the group answered, and then shown for those who did not as well.", "missing": "Empty, with the reason in waist_cm_unknown.", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "Waist: why it is empty", "column": "waist_cm_unknown", "method": "Follows waist_cm.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "number", "unit": "years", "codes": "", "label": "Age at diagnosis", "column": "age_at_diagnosis", "method": "The group''s mean, to the nearest 1. Given if most of the group answered, and then shown for those who did not as well. Ages over 90 count as 90.", "missing": "Empty, with the reason in age_at_diagnosis_unknown.", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "Age at diagnosis: why it is empty", "column": "age_at_diagnosis_unknown", "method": "Follows age_at_diagnosis.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "number", "unit": "kg", "codes": "", "label": "Weight at diagnosis", "column": "weight_at_diagnosis_kg", "method": "The group''s mean, to the nearest 1. Given if most of the group answered, and then shown for those who did not as well.", "missing": "Empty, with the reason in weight_at_diagnosis_kg_unknown.", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "Weight at diagnosis: why it is empty", "column": "weight_at_diagnosis_kg_unknown", "method": "Follows weight_at_diagnosis_kg.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "number", "unit": "kg/m²", "codes": "", "label": "Body mass index", "column": "bmi", "method": "The group''s mean, to the nearest 0.1. Given if most of the group answered, and then shown for those who did not as well.", "missing": "Empty, with the reason in bmi_unknown.", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "Body mass index: why it is empty", "column": "bmi_unknown", "method": "Follows bmi.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "number", "unit": "year", "codes": "", "label": "When submitted", "column": "period", "method": "The group''s mean, to the nearest 0.25. Given if most of the group answered, and then shown for those who did not as well. 2030.25 is April to June 2030.", "missing": "Empty, with the reason in period_unknown.", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "When submitted: why it is empty", "column": "period_unknown", "method": "Follows period.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "practice_1", "label": "Practice sent to", "column": "practice", "method": "Shown if it is true of everyone in the group. Labels are drawn afresh for each release. not_applicable: sent to none.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "blood-results; heart-risk; diabetes-type; findrisc; diabetes-risk; ada", "label": "Latest check taken", "column": "instrument", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "ada version ded71ab2; advice policy version 1; blood-results version 3a5971f9; diabetes-risk version e91009b4; diabetes-type version 010e708d; findrisc version c5e0cdd8; heart-risk version 156b9322", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Confused or hard to wake", "column": "confused", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Deep or fast breathing", "column": "deep_breathing", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Fruity breath", "column": "fruity_breath", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Vomiting or stomach pain", "column": "vomiting", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Blood ketones of 3.0 or more, or urine ketones over 2+", "column": "high_ketones", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Thirst", "column": "thirst", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Frequent urination", "column": "frequent_urination", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Unplanned weight loss", "column": "unplanned_weight_loss", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Repeated thrush", "column": "thrush", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Slow healing", "column": "slow_healing", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Blurred vision", "column": "blurred_vision", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Tiredness", "column": "tiredness", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Thirst or urination began in the past 2 months", "column": "rapid_onset", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "none; type1; type2; unsure", "label": "Diagnosed diabetes", "column": "diabetes", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Perhaps a neighbour or relative, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "none; normal; raised; diabetes_range; result_unknown", "label": "Blood sugar test in the past year", "column": "recent_test", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Raised blood sugar ever", "column": "high_glucose_ever", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Diabetes in pregnancy", "column": "gestational_diabetes", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "High blood pressure diagnosed", "column": "high_blood_pressure", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Blood pressure medicine now", "column": "bp_medicine", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Blood pressure medicine ever", "column": "bp_medicine_ever", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Heart disease", "column": "heart_disease", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Perhaps a neighbour or relative, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Stroke", "column": "stroke", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Perhaps a neighbour or relative, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Peripheral artery disease", "column": "artery_disease", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Atrial fibrillation", "column": "atrial_fibrillation", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Albuminuria", "column": "albuminuria", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Familial hypercholesterolaemia", "column": "familial_hypercholesterolaemia", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Mother with diabetes", "column": "mother_diabetes", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Father with diabetes", "column": "father_diabetes", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Sibling with diabetes", "column": "sibling_diabetes", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Child with diabetes", "column": "child_diabetes", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Grandparent, aunt, uncle or first cousin with diabetes", "column": "wider_family_diabetes", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "never; former; current", "label": "Smoking", "column": "smoking", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Perhaps a neighbour or relative, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Physically active", "column": "active", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Perhaps a neighbour or relative, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Active for 30 minutes a day", "column": "active_daily", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Vegetables or fruit daily", "column": "vegetables_daily", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "number", "unit": "mmHg", "codes": "", "label": "Systolic pressure", "column": "sbp_mmhg", "method": "The middle of a band 5 wide. Rare bands, such as the extremes, are merged into a neighbour, but never across 140 or 180.", "missing": "Empty, with the reason in sbp_mmhg_unknown.", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "Systolic pressure: why it is empty", "column": "sbp_mmhg_unknown", "method": "Follows sbp_mmhg.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "number", "unit": "mmHg", "codes": "", "label": "Diastolic pressure", "column": "dbp_mmhg", "method": "The middle of a band 5 wide. Rare bands, such as the extremes, are merged into a neighbour, but never across 90 or 120.", "missing": "Empty, with the reason in dbp_mmhg_unknown.", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "Diastolic pressure: why it is empty", "column": "dbp_mmhg_unknown", "method": "Follows dbp_mmhg.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "number", "unit": "mmol/mol", "codes": "", "label": "HbA1c", "column": "hba1c_mmol_mol", "method": "The middle of a band 3 wide. Rare bands, such as the extremes, are merged into a neighbour, but never across 42 or 48.", "missing": "Empty, with the reason in hba1c_mmol_mol_unknown.", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "HbA1c: why it is empty", "column": "hba1c_mmol_mol_unknown", "method": "Follows hba1c_mmol_mol.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "number", "unit": "mmol/L", "codes": "", "label": "Fasting glucose", "column": "fasting_glucose_mmol_l", "method": "The middle of a band 0.5 wide. Rare bands, such as the extremes, are merged into a neighbour, but never across 5.5 or 7.", "missing": "Empty, with the reason in fasting_glucose_mmol_l_unknown.", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "Fasting glucose: why it is empty", "column": "fasting_glucose_mmol_l_unknown", "method": "Follows fasting_glucose_mmol_l.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "number", "unit": "mmol/L", "codes": "", "label": "Total cholesterol", "column": "total_cholesterol_mmol_l", "method": "The middle of a band 0.5 wide. Rare bands, such as the extremes, are merged into a neighbour, but never across 6 or 7.5.", "missing": "Empty, with the reason in total_cholesterol_mmol_l_unknown.", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "Total cholesterol: why it is empty", "column": "total_cholesterol_mmol_l_unknown", "method": "Follows total_cholesterol_mmol_l.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "number", "unit": "mmol/L", "codes": "", "label": "HDL cholesterol", "column": "hdl_mmol_l", "method": "The middle of a band 0.1 wide. Rare bands, such as the extremes, are merged into a neighbour, but never across 1.", "missing": "Empty, with the reason in hdl_mmol_l_unknown.", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "HDL cholesterol: why it is empty", "column": "hdl_mmol_l_unknown", "method": "Follows hdl_mmol_l.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "number", "unit": "mmol/L", "codes": "", "label": "Triglycerides", "column": "triglycerides_mmol_l", "method": "The middle of a band 0.3 wide. Rare bands, such as the extremes, are merged into a neighbour, but never across 1.7.", "missing": "Empty, with the reason in triglycerides_mmol_l_unknown.", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "Triglycerides: why it is empty", "column": "triglycerides_mmol_l_unknown", "method": "Follows triglycerides_mmol_l.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "number", "unit": "mL/min/1.73 m²", "codes": "", "label": "eGFR", "column": "egfr", "method": "The middle of a band 5 wide. Rare bands, such as the extremes, are merged into a neighbour, but never across 60.", "missing": "Empty, with the reason in egfr_unknown.", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "eGFR: why it is empty", "column": "egfr_unknown", "method": "Follows egfr.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "number", "unit": "µmol/L", "codes": "", "label": "Creatinine", "column": "creatinine_umol_l", "method": "The middle of a band 9 wide. Rare bands, such as the extremes, are merged into a neighbour, but never across 120.", "missing": "Empty, with the reason in creatinine_umol_l_unknown.", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "Creatinine: why it is empty", "column": "creatinine_umol_l_unknown", "method": "Follows creatinine_umol_l.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "number", "unit": "mmol/L", "codes": "", "label": "Blood ketones", "column": "ketones_mmol_l", "method": "The middle of a band 0.3 wide. Rare bands, such as the extremes, are merged into a neighbour, but never across 0.6 or 1.5 or 3.", "missing": "Empty, with the reason in ketones_mmol_l_unknown.", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "Blood ketones: why it is empty", "column": "ketones_mmol_l_unknown", "method": "Follows ketones_mmol_l.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Gave birth in the past 2 months", "column": "recent_birth", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Acutely ill when tested", "column": "acute_illness", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Steroids or antipsychotics", "column": "glucose_raising_medicine", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Acute pancreatic damage or surgery", "column": "pancreas_damage", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Haemoglobin disorder, haemolysis, low iron or B12", "column": "blood_disorder", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Advanced kidney disease", "column": "advanced_kidney_disease", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Recent transfusion, or spleen removed", "column": "transfusion_or_splenectomy", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Antiretroviral medicine", "column": "antiretrovirals", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Blood results are from the past year", "column": "results_in_past_year", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Active eating disorder", "column": "eating_disorder", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Bariatric surgery in past 2 years", "column": "recent_bariatric_surgery", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Diagnosed in the past year", "column": "newly_diagnosed", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "number", "unit": "mmol/mol", "codes": "", "label": "HbA1c at diagnosis", "column": "hba1c_at_diagnosis_mmol_mol", "method": "The middle of a band 3 wide. Rare bands, such as the extremes, are merged into a neighbour, but never across 42 or 48.", "missing": "Empty, with the reason in hba1c_at_diagnosis_mmol_mol_unknown.", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "HbA1c at diagnosis: why it is empty", "column": "hba1c_at_diagnosis_mmol_mol_unknown", "method": "Follows hba1c_at_diagnosis_mmol_mol.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Ketosis at diagnosis", "column": "ketones_at_diagnosis", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Rapid weight loss at diagnosis", "column": "weight_loss_at_diagnosis", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Autoimmune disease, own or in the family", "column": "autoimmune_disease", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Takes insulin", "column": "insulin", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Perhaps a neighbour or relative, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "High glucose that insulin is not lowering", "column": "insulin_not_working", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "negative; positive; not_tested", "label": "GAD antibodies", "column": "gad_antibodies", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "code", "unit": "", "codes": "negative; positive; not_tested", "label": "IA-2 antibodies", "column": "ia2_antibodies", "method": "As answered.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "sensitive", "versions": "", "who_could_know": "Their household or clinician, who could use it to tell a group''s rows apart."}, {"type": "number", "unit": "probability", "codes": "", "label": "Diabetes now", "column": "undiagnosed_diabetes", "method": "Worked out again from this row as released, so not always what the person was told.", "missing": "Empty where the model gives no figure.", "privacy": "derived", "versions": "model version nhanes-9f446c6b", "who_could_know": "Adds nothing to the other columns."}, {"type": "number", "unit": "probability", "codes": "", "label": "Raised blood sugar now", "column": "raised_blood_sugar", "method": "Worked out again from this row as released, so not always what the person was told.", "missing": "Empty where the model gives no figure.", "privacy": "derived", "versions": "model version nhanes-5766111c", "who_could_know": "Adds nothing to the other columns."}, {"type": "number", "unit": "probability", "codes": "", "label": "Diabetes in the next 10 years", "column": "diabetes_10y", "method": "Worked out again from this row as released, so not always what the person was told.", "missing": "Empty where the model gives no figure.", "privacy": "derived", "versions": "model version nhanes-1f784774", "who_could_know": "Adds nothing to the other columns."}, {"type": "number", "unit": "points", "codes": "", "label": "American Diabetes Association risk test", "column": "ada", "method": "Worked out again from this row as released, so not always what the person was told.", "missing": "Empty where the model gives no figure.", "privacy": "derived", "versions": "model version 1", "who_could_know": "Adds nothing to the other columns."}, {"type": "number", "unit": "points", "codes": "", "label": "Finnish diabetes risk score (FINDRISC)", "column": "findrisc", "method": "Worked out again from this row as released, so not always what the person was told.", "missing": "Empty where the model gives no figure.", "privacy": "derived", "versions": "model version 1", "who_could_know": "Adds nothing to the other columns."}, {"type": "code", "unit": "", "codes": "self_care; blood_test; see_gp; same_day; emergency", "label": "Advice level", "column": "advice", "method": "Worked out again from this row as released, so not always what the person was told.", "missing": "", "privacy": "derived", "versions": "advice policy version 1", "who_could_know": "Adds nothing to the other columns."}], "noticeable": ["diabetes", "heart_disease", "stroke", "smoking", "active", "insulin"], "advice_given": {"see_gp": null, "same_day": null, "emergency": null, "self_care": null, "blood_test": 40}, "typical_group": 19, "singled_out_percent": null, "average_risk_percent": 7, "highest_risk_percent": 20, "advice_agrees_percent": 100}', '[]', '2027-01-02 15:40:07.808122+00');
INSERT INTO public.programme_released VALUES
	('09e60da2-ae76-4813-8ed8-a764a9748056'),
	('378abb62-fa16-44a0-aecc-3721ed0bdbae'),
	('654633ca-45f3-491b-8562-4e72944f7a41'),
	('b131cd4a-672f-49a2-8e62-b86689cb0cec'),
	('bb3bbd5f-77cd-4572-964e-5df93b820f16'),
	('cdd7e792-352f-401c-804c-56d89bdd43f3');
INSERT INTO public.questionnaires_submission VALUES
	('b131cd4a-672f-49a2-8e62-b86689cb0cec', 'ada', '{"age": {"way": "years", "unit": "years", "typed": {"age": "50"}, "value": 50.0}, "sex": {"value": "male"}, "active": {"value": "no"}, "thirst": {"value": "no"}, "thrush": {"value": "no"}, "confused": {"value": "no"}, "diabetes": {"value": "none"}, "pregnant": {"unknown": "not_applicable"}, "vomiting": {"value": "no"}, "ethnicity": {"value": "black_caribbean"}, "height_cm": {"way": "cm", "unit": "cm", "typed": {"height_cm": "175"}, "value": 175.0}, "tiredness": {"value": "no"}, "weight_kg": {"way": "kg", "unit": "kg", "typed": {"weight_kg": "104"}, "value": 104.0}, "rapid_onset": {"unknown": "not_applicable"}, "recent_test": {"value": "none"}, "high_ketones": {"value": "no"}, "slow_healing": {"value": "no"}, "fruity_breath": {"value": "no"}, "blurred_vision": {"value": "no"}, "child_diabetes": {"value": "no"}, "deep_breathing": {"value": "no"}, "father_diabetes": {"value": "no"}, "mother_diabetes": {"value": "yes"}, "research_consent": {"value": "yes"}, "sibling_diabetes": {"value": "no"}, "high_glucose_ever": {"value": "no"}, "frequent_urination": {"value": "no"}, "high_blood_pressure": {"value": "yes"}, "gestational_diabetes": {"unknown": "not_applicable"}, "unplanned_weight_loss": {"value": "no"}, "wider_family_diabetes": {"value": "no"}}', false, 'f9ec2d99-3779-453a-9a54-cd68d9e9fbc7', NULL, NULL, true, false, '1287364c2e05c33784f5abd61d919c35d523536fd9f4a5879a9e3e562d156d02', 'cf1c8b479cba1f76c8df6db92469be462551fb730027cf9f7350b00a60740248', '2027-01-02 15:40:06.091633+00', '2027-01-02 15:40:06.138657+00', '2027-01-02 15:40:06.138657+00', NULL),
	('3ccc8a11-8b12-483f-b6ff-973b68394017', 'diabetes-risk', '{"age": {"way": "years", "unit": "years", "typed": {"age": "58"}, "value": 58.0}, "sex": {"value": "male"}, "thirst": {"value": "no"}, "thrush": {"value": "no"}, "confused": {"value": "no"}, "diabetes": {"value": "none"}, "vomiting": {"value": "no"}, "tiredness": {"value": "no"}, "recent_test": {"value": "none"}, "high_ketones": {"value": "no"}, "slow_healing": {"value": "no"}, "fruity_breath": {"value": "no"}, "blurred_vision": {"value": "no"}, "deep_breathing": {"value": "no"}, "frequent_urination": {"value": "no"}, "unplanned_weight_loss": {"value": "no"}}', false, '527258c1-4391-4ea2-aaa0-f81f9ab7ed09', NULL, NULL, false, false, 'd7d5a070134881f2f5dac15701ea3cb3f4cd80193eb96e483e4a4fa6d2c81eb9', 'db824e6a3f68f21807c65b8cda7107f61692d49023cb7234826461982c2cc021', '2027-01-02 15:40:05.329069+00', '2027-01-02 15:40:05.38271+00', NULL, NULL),
	('09e60da2-ae76-4813-8ed8-a764a9748056', 'blood-results', '{"age": {"way": "years", "unit": "years", "typed": {"age": "58"}, "value": 58.0}, "hdl": {"way": "mmol_l", "unit": "mmol_l", "typed": {"hdl_mmol_l": "1.1"}, "value": 1.1}, "sex": {"value": "male"}, "hba1c": {"way": "mmol_mol", "unit": "mmol_mol", "typed": {"hba1c_mmol_mol": "44"}, "value": 44.0}, "stroke": {"value": "no"}, "thirst": {"value": "no"}, "thrush": {"value": "no"}, "confused": {"value": "no"}, "dbp_mmhg": {"way": "mmhg", "unit": "mmhg", "typed": {"dbp_mmhg": "88"}, "value": 88.0}, "diabetes": {"value": "none"}, "pregnant": {"unknown": "not_applicable"}, "sbp_mmhg": {"way": "mmhg", "unit": "mmhg", "typed": {"sbp_mmhg": "146"}, "value": 146.0}, "vomiting": {"value": "no"}, "waist_cm": {"way": "cm", "unit": "cm", "typed": {"waist_cm": "116"}, "value": 116.0}, "ethnicity": {"value": "black_caribbean"}, "height_cm": {"way": "cm", "unit": "cm", "typed": {"height_cm": "175"}, "value": 175.0}, "tiredness": {"value": "no"}, "weight_kg": {"way": "kg", "unit": "kg", "typed": {"weight_kg": "104"}, "value": 104.0}, "bp_medicine": {"value": "yes"}, "rapid_onset": {"unknown": "not_applicable"}, "high_ketones": {"value": "no"}, "recent_birth": {"unknown": "not_applicable"}, "slow_healing": {"value": "no"}, "acute_illness": {"value": "no"}, "fruity_breath": {"value": "no"}, "heart_disease": {"value": "no"}, "triglycerides": {"way": "mmol_l", "unit": "mmol_l", "typed": {"triglycerides_mmol_l": "2.0"}, "value": 2.0}, "blood_disorder": {"value": "no"}, "blurred_vision": {"value": "no"}, "child_diabetes": {"value": "no"}, "deep_breathing": {"value": "no"}, "antiretrovirals": {"value": "no"}, "eating_disorder": {"value": "no"}, "fasting_glucose": {"way": "mmol_l", "unit": "mmol_l", "typed": {"fasting_glucose_mmol_l": "5.9"}, "value": 5.9}, "father_diabetes": {"value": "no"}, "mother_diabetes": {"value": "yes"}, "pancreas_damage": {"value": "no"}, "research_consent": {"value": "yes"}, "sibling_diabetes": {"value": "no"}, "high_glucose_ever": {"value": "no"}, "total_cholesterol": {"way": "mmol_l", "unit": "mmol_l", "typed": {"total_cholesterol_mmol_l": "5.5"}, "value": 5.5}, "frequent_urination": {"value": "no"}, "gestational_diabetes": {"unknown": "not_applicable"}, "results_in_past_year": {"value": "yes"}, "unplanned_weight_loss": {"value": "no"}, "wider_family_diabetes": {"value": "no"}, "advanced_kidney_disease": {"value": "no"}, "glucose_raising_medicine": {"value": "no"}, "recent_bariatric_surgery": {"value": "no"}, "transfusion_or_splenectomy": {"value": "no"}}', false, '2e7579e0-a37d-4404-9b63-6778c0711f42', NULL, NULL, true, false, 'abb219dfb222bdc59be9fc9d7193ce43bd1fc7ff3cce4caf2d07b27707857b56', '633c92c5d5d53f883a826c95a0a9737e959ae45ced2f963024dc206418d09f29', '2027-01-02 15:40:05.38695+00', '2027-01-02 15:40:05.597609+00', '2027-01-02 15:40:05.597609+00', NULL),
	('cdd7e792-352f-401c-804c-56d89bdd43f3', 'heart-risk', '{"age": {"way": "years", "unit": "years", "typed": {"age": "58"}, "value": 58.0}, "hdl": {"way": "mmol_l", "unit": "mmol_l", "typed": {"hdl_mmol_l": "1.1"}, "value": 1.1}, "sex": {"value": "male"}, "egfr": {"way": "ml_min", "unit": "ml_min", "typed": {"egfr": "84"}, "value": 84.0}, "hba1c": {"way": "mmol_mol", "unit": "mmol_mol", "typed": {"hba1c_mmol_mol": "58"}, "value": 58.0}, "stroke": {"value": "no"}, "thirst": {"value": "no"}, "thrush": {"value": "no"}, "smoking": {"value": "current"}, "confused": {"value": "no"}, "dbp_mmhg": {"way": "mmhg", "unit": "mmhg", "typed": {"dbp_mmhg": "88"}, "value": 88.0}, "diabetes": {"value": "type2"}, "pregnant": {"unknown": "not_applicable"}, "sbp_mmhg": {"way": "mmhg", "unit": "mmhg", "typed": {"sbp_mmhg": "146"}, "value": 146.0}, "vomiting": {"value": "no"}, "ethnicity": {"value": "black_caribbean"}, "tiredness": {"value": "no"}, "creatinine": {"unknown": "not_applicable"}, "albuminuria": {"value": "no"}, "bp_medicine": {"value": "yes"}, "rapid_onset": {"unknown": "not_applicable"}, "high_ketones": {"value": "no"}, "slow_healing": {"value": "no"}, "fruity_breath": {"value": "no"}, "heart_disease": {"value": "no"}, "artery_disease": {"value": "no"}, "blurred_vision": {"value": "no"}, "deep_breathing": {"value": "no"}, "age_at_diagnosis": {"way": "years", "unit": "years", "typed": {"age_at_diagnosis": "50"}, "value": 50.0}, "research_consent": {"value": "yes"}, "total_cholesterol": {"way": "mmol_l", "unit": "mmol_l", "typed": {"total_cholesterol_mmol_l": "5.5"}, "value": 5.5}, "frequent_urination": {"value": "no"}, "atrial_fibrillation": {"value": "no"}, "unplanned_weight_loss": {"value": "no"}, "familial_hypercholesterolaemia": {"value": "no"}}', false, '6fd466a9-00de-4c71-b67f-09438f551284', NULL, NULL, true, false, '663e80330f3514bd7f193cc3fe6c3f8b80cc705a894509013bd36833420152cf', '30b20fe14cb56b5fce4287c46dc907f3c5a7e10025339f0836b055625fe1415a', '2027-01-02 15:40:05.627582+00', '2027-01-02 15:40:05.689309+00', '2027-01-02 15:40:05.689309+00', NULL),
	('378abb62-fa16-44a0-aecc-3721ed0bdbae', 'diabetes-type', '{"age": {"way": "years", "unit": "years", "typed": {"age": "41"}, "value": 41.0}, "sex": {"value": "male"}, "thirst": {"value": "no"}, "thrush": {"value": "no"}, "insulin": {"value": "no"}, "confused": {"value": "no"}, "diabetes": {"value": "type2"}, "pregnant": {"unknown": "not_applicable"}, "vomiting": {"value": "no"}, "ethnicity": {"value": "black_caribbean"}, "height_cm": {"way": "cm", "unit": "cm", "typed": {"height_cm": "175"}, "value": 175.0}, "tiredness": {"value": "no"}, "weight_kg": {"way": "kg", "unit": "kg", "typed": {"weight_kg": "104"}, "value": 104.0}, "rapid_onset": {"unknown": "not_applicable"}, "high_ketones": {"value": "no"}, "slow_healing": {"value": "no"}, "fruity_breath": {"value": "no"}, "blurred_vision": {"value": "no"}, "deep_breathing": {"value": "no"}, "gad_antibodies": {"value": "negative"}, "ia2_antibodies": {"value": "not_tested"}, "ketones_mmol_l": {"unknown": "dont_know"}, "newly_diagnosed": {"value": "yes"}, "age_at_diagnosis": {"way": "years", "unit": "years", "typed": {"age_at_diagnosis": "41"}, "value": 41.0}, "research_consent": {"value": "yes"}, "autoimmune_disease": {"value": "no"}, "frequent_urination": {"value": "no"}, "hba1c_at_diagnosis": {"way": "mmol_mol", "unit": "mmol_mol", "typed": {"hba1c_at_diagnosis_mmol_mol": "66"}, "value": 66.0}, "insulin_not_working": {"unknown": "not_applicable"}, "ketones_at_diagnosis": {"value": "no"}, "unplanned_weight_loss": {"value": "no"}, "weight_at_diagnosis_kg": {"way": "kg", "unit": "kg", "typed": {"weight_at_diagnosis_kg": "106"}, "value": 106.0}, "weight_loss_at_diagnosis": {"value": "no"}}', false, '1f63d5e9-c0d5-440a-9da3-8409d999b4a5', NULL, NULL, true, false, '0e337fabd6eef20ea1c91a02fd835a933e9dce720ec2d45572fc1e5b7a399007', 'ff1ceababdd6962aeeb1a7d20cd9ba1e4590b5a7699d364588467f5d90e22a92', '2027-01-02 15:40:05.701983+00', '2027-01-02 15:40:05.762498+00', '2027-01-02 15:40:05.762498+00', NULL),
	('654633ca-45f3-491b-8562-4e72944f7a41', 'diabetes-risk', '{"age": {"way": "years", "unit": "years", "typed": {"age": "58"}, "value": 58.0}, "sex": {"value": "male"}, "active": {"unknown": "not_asked"}, "thirst": {"value": "no"}, "thrush": {"value": "no"}, "smoking": {"unknown": "not_asked"}, "confused": {"value": "no"}, "diabetes": {"value": "none"}, "pregnant": {"unknown": "not_applicable"}, "vomiting": {"value": "no"}, "waist_cm": {"unknown": "not_asked"}, "education": {"unknown": "not_asked"}, "ethnicity": {"value": "black_caribbean"}, "height_cm": {"way": "cm", "unit": "cm", "typed": {"height_cm": "175"}, "value": 175.0}, "pulse_bpm": {"unknown": "not_asked"}, "tiredness": {"value": "no"}, "weight_kg": {"way": "kg", "unit": "kg", "typed": {"weight_kg": "104"}, "value": 104.0}, "rapid_onset": {"unknown": "not_applicable"}, "recent_test": {"value": "none"}, "high_ketones": {"value": "no"}, "slow_healing": {"value": "no"}, "fruity_breath": {"value": "no"}, "heart_disease": {"unknown": "not_asked"}, "blurred_vision": {"value": "no"}, "child_diabetes": {"unknown": "not_asked"}, "deep_breathing": {"value": "no"}, "general_health": {"unknown": "not_asked"}, "father_diabetes": {"unknown": "not_asked"}, "medicines_count": {"unknown": "not_asked"}, "mother_diabetes": {"unknown": "not_asked"}, "weight_at_25_kg": {"unknown": "not_asked"}, "research_consent": {"value": "yes"}, "sibling_diabetes": {"unknown": "not_asked"}, "high_glucose_ever": {"value": "no"}, "frequent_urination": {"value": "no"}, "heaviest_weight_kg": {"unknown": "not_asked"}, "high_blood_pressure": {"unknown": "not_asked"}, "cholesterol_medicine": {"unknown": "not_asked"}, "gestational_diabetes": {"unknown": "not_applicable"}, "unplanned_weight_loss": {"value": "no"}, "wider_family_diabetes": {"unknown": "not_asked"}}', false, '8b609856-74a4-4281-b9ba-309527aa5d70', NULL, '7f0dabae-735e-44a9-8059-34143d40a059', true, false, '2dfc72b6836894ac6410d84e202b421664aea36e48b302a226a6b09a40984ef6', '087deae16c9c3a18a32df29d733bf6ea8ea2ae553993d5268730458961f9a820', '2027-01-02 15:40:05.931046+00', '2027-01-02 15:40:05.956443+00', '2027-01-02 15:40:05.956443+00', NULL),
	('bb3bbd5f-77cd-4572-964e-5df93b820f16', 'findrisc', '{"age": {"way": "years", "unit": "years", "typed": {"age": "58"}, "value": 58.0}, "sex": {"value": "male"}, "thirst": {"value": "no"}, "thrush": {"value": "no"}, "confused": {"value": "no"}, "diabetes": {"value": "none"}, "pregnant": {"unknown": "not_applicable"}, "vomiting": {"value": "no"}, "waist_cm": {"way": "cm", "unit": "cm", "typed": {"waist_cm": "116"}, "value": 116.0}, "ethnicity": {"value": "black_caribbean"}, "height_cm": {"way": "cm", "unit": "cm", "typed": {"height_cm": "175"}, "value": 175.0}, "tiredness": {"value": "no"}, "weight_kg": {"way": "kg", "unit": "kg", "typed": {"weight_kg": "104"}, "value": 104.0}, "rapid_onset": {"unknown": "not_applicable"}, "recent_test": {"value": "none"}, "active_daily": {"value": "no"}, "high_ketones": {"value": "no"}, "slow_healing": {"value": "no"}, "fruity_breath": {"value": "no"}, "blurred_vision": {"value": "no"}, "child_diabetes": {"value": "no"}, "deep_breathing": {"value": "no"}, "father_diabetes": {"value": "no"}, "mother_diabetes": {"value": "yes"}, "bp_medicine_ever": {"value": "yes"}, "research_consent": {"value": "yes"}, "sibling_diabetes": {"value": "no"}, "vegetables_daily": {"value": "no"}, "high_glucose_ever": {"value": "no"}, "frequent_urination": {"value": "no"}, "gestational_diabetes": {"unknown": "not_applicable"}, "unplanned_weight_loss": {"value": "no"}, "wider_family_diabetes": {"value": "no"}}', false, '1795a057-cc91-4472-9331-ddf734120916', NULL, NULL, true, false, 'ad9e92e0272ff106ec5ea1bdcc8e02a7513a7f40a913fa05372b240fc59cd369', 'cba1aeb28fd35cd929e04538309080e301275a9c822c0414915c6cdd5f9ddc04', '2027-01-02 15:40:05.771158+00', '2027-01-02 15:40:05.821264+00', '2027-01-02 15:40:05.821264+00', NULL),
	('a8ef1fd1-0def-4c70-9cd1-0285713665b6', 'diabetes-risk', '{"age": {"way": "years", "unit": "years", "typed": {"age": "25"}, "value": 25.0}, "sex": {"value": "female"}, "active": {"unknown": "not_asked"}, "thirst": {"value": "no"}, "thrush": {"value": "no"}, "smoking": {"unknown": "not_asked"}, "confused": {"value": "no"}, "diabetes": {"value": "none"}, "pregnant": {"value": "no"}, "vomiting": {"value": "no"}, "waist_cm": {"unknown": "not_asked"}, "education": {"unknown": "not_asked"}, "ethnicity": {"unknown": "not_asked"}, "height_cm": {"way": "cm", "unit": "cm", "typed": {"height_cm": "168"}, "value": 168.0}, "pulse_bpm": {"unknown": "not_asked"}, "tiredness": {"value": "no"}, "weight_kg": {"way": "kg", "unit": "kg", "typed": {"weight_kg": "60"}, "value": 60.0}, "rapid_onset": {"unknown": "not_applicable"}, "recent_test": {"value": "none"}, "high_ketones": {"value": "no"}, "slow_healing": {"value": "no"}, "fruity_breath": {"value": "no"}, "heart_disease": {"unknown": "not_asked"}, "blurred_vision": {"value": "no"}, "child_diabetes": {"unknown": "not_asked"}, "deep_breathing": {"value": "no"}, "general_health": {"unknown": "not_asked"}, "father_diabetes": {"unknown": "not_asked"}, "medicines_count": {"unknown": "not_asked"}, "mother_diabetes": {"unknown": "not_asked"}, "weight_at_25_kg": {"unknown": "not_applicable"}, "research_consent": {"value": "no"}, "sibling_diabetes": {"unknown": "not_asked"}, "high_glucose_ever": {"value": "no"}, "frequent_urination": {"value": "no"}, "heaviest_weight_kg": {"unknown": "not_asked"}, "high_blood_pressure": {"unknown": "not_asked"}, "cholesterol_medicine": {"unknown": "not_asked"}, "gestational_diabetes": {"value": "no"}, "unplanned_weight_loss": {"value": "no"}, "wider_family_diabetes": {"unknown": "not_asked"}}', false, '8aa1288b-1a7c-400e-a077-91da8b28b209', NULL, NULL, false, false, '35f388791aa68412037a1e0f7437daed18c6ca25da965e20d47506a4c49c441f', 'b084b4f5dcf98eb74ee33d7d26d18875725be4490f714894882f819222a0771a', '2027-01-02 15:40:05.838334+00', '2027-01-02 15:40:05.86745+00', '2027-01-02 15:40:05.86745+00', NULL),
	('b96701c6-1c1c-4dd1-a122-035d170b572d', 'diabetes-risk', '{"age": {"way": "years", "unit": "years", "typed": {"age": "58"}, "value": 58.0}, "sex": {"value": "male"}, "active": {"unknown": "not_asked"}, "thirst": {"value": "no"}, "thrush": {"value": "no"}, "smoking": {"unknown": "not_asked"}, "confused": {"value": "no"}, "diabetes": {"value": "none"}, "pregnant": {"unknown": "not_applicable"}, "vomiting": {"value": "no"}, "waist_cm": {"unknown": "not_asked"}, "education": {"unknown": "not_asked"}, "ethnicity": {"value": "black_caribbean"}, "height_cm": {"way": "cm", "unit": "cm", "typed": {"height_cm": "175"}, "value": 175.0, "by_clinician": true}, "pulse_bpm": {"unknown": "not_asked"}, "tiredness": {"value": "no"}, "weight_kg": {"way": "kg", "unit": "kg", "typed": {"weight_kg": "98"}, "value": 98.0, "by_clinician": true}, "rapid_onset": {"unknown": "not_applicable"}, "recent_test": {"value": "none"}, "high_ketones": {"value": "no"}, "slow_healing": {"value": "no"}, "fruity_breath": {"value": "no"}, "heart_disease": {"unknown": "not_asked"}, "blurred_vision": {"value": "no"}, "child_diabetes": {"unknown": "not_asked"}, "deep_breathing": {"value": "no"}, "general_health": {"unknown": "not_asked"}, "father_diabetes": {"unknown": "not_asked"}, "medicines_count": {"unknown": "not_asked"}, "mother_diabetes": {"unknown": "not_asked"}, "weight_at_25_kg": {"unknown": "not_asked"}, "research_consent": {"value": "yes"}, "sibling_diabetes": {"unknown": "not_asked"}, "high_glucose_ever": {"value": "no"}, "frequent_urination": {"value": "no"}, "heaviest_weight_kg": {"unknown": "not_asked"}, "high_blood_pressure": {"unknown": "not_asked"}, "cholesterol_medicine": {"unknown": "not_asked"}, "gestational_diabetes": {"unknown": "not_applicable"}, "unplanned_weight_loss": {"value": "no"}, "wider_family_diabetes": {"unknown": "not_asked"}}', false, '8b609856-74a4-4281-b9ba-309527aa5d70', NULL, '7f0dabae-735e-44a9-8059-34143d40a059', false, true, '', '4fbea39916008167693738a923b4bd49cacbf5fb529774d8018bbeba19713d44', '2027-01-02 15:40:06.017392+00', '2027-01-02 15:40:06.017825+00', '2027-01-02 15:40:06.017825+00', '654633ca-45f3-491b-8562-4e72944f7a41');
INSERT INTO public.results_result VALUES
	(1, '2027-01-02 15:40:05.609176+00', 2, '{"age": 58.0, "sex": "male", "region": "low", "stroke": "no", "thirst": "no", "thrush": "no", "confused": "no", "dbp_mmhg": 88.0, "diabetes": "none", "sbp_mmhg": 146.0, "vomiting": "no", "waist_cm": 116.0, "ethnicity": "black_caribbean", "height_cm": 175.0, "tiredness": "no", "weight_kg": 104.0, "hdl_mmol_l": 1.1, "bp_medicine": "yes", "high_ketones": "no", "slow_healing": "no", "acute_illness": "no", "fruity_breath": "no", "heart_disease": "no", "blood_disorder": "no", "blurred_vision": "no", "child_diabetes": "no", "deep_breathing": "no", "hba1c_mmol_mol": 44.0, "antiretrovirals": "no", "eating_disorder": "no", "father_diabetes": "no", "mother_diabetes": "yes", "pancreas_damage": "no", "research_consent": "yes", "sibling_diabetes": "no", "high_glucose_ever": "no", "frequent_urination": "no", "results_in_past_year": "yes", "triglycerides_mmol_l": 2.0, "unplanned_weight_loss": "no", "wider_family_diabetes": "no", "fasting_glucose_mmol_l": 5.9, "advanced_kidney_disease": "no", "glucose_raising_medicine": "no", "recent_bariatric_surgery": "no", "total_cholesterol_mmol_l": 5.5, "transfusion_or_splenectomy": "no"}', '{"ada": {"low": 7.0, "high": 8.0, "notes": ["bp_medicine stands in for high_blood_pressure", "needs active"], "scale": "points", "value": null, "status": "published", "version": "1"}, "aric": {"low": 0.5896043441089635, "high": 0.5896043441089635, "notes": [], "scale": "probability", "value": 0.5896043441089635, "status": "published", "version": "1"}, "cmds": {"low": 0.3967864721615709, "high": 0.3967864721615709, "notes": [], "scale": "probability", "value": 0.3967864721615709, "status": "provisional", "version": "1"}, "canrisk": {"low": 45.0, "high": 53.0, "notes": ["needs active_daily", "needs vegetables_daily", "ethnicity stands in for the parents'' groups", "needs education"], "scale": "points", "value": null, "status": "published", "version": "1"}, "ausdrisk": {"low": 21.0, "high": 28.0, "notes": ["ethnicity stands in for asian_or_aboriginal_descent", "ethnicity stands in for indigenous_descent", "needs higher_risk_birthplace", "needs smokes_daily", "needs vegetables_daily", "needs active_weekly"], "scale": "points", "value": null, "status": "published", "version": "1"}, "findrisc": {"low": 17.0, "high": 20.0, "notes": ["needs active_daily", "needs vegetables_daily"], "scale": "points", "value": null, "status": "published", "version": "1"}, "leicester": {"low": 36.0, "high": 36.0, "notes": [], "scale": "points", "value": 36.0, "status": "published", "version": "1"}, "cmds_stage": {"low": 3.0, "high": 3.0, "notes": [], "scale": "points", "value": 3.0, "status": "provisional", "version": "1"}, "framingham": {"low": 0.2675673658592199, "high": 0.2675673658592199, "notes": ["developed in white adults"], "scale": "probability", "value": 0.2675673658592199, "status": "published", "version": "1"}, "raised_blood_sugar": {"low": 0.29808831179692225, "high": 0.55749000429171, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "value": 0.4224514101960783, "status": "fitted", "version": "nhanes-5766111c"}, "undiagnosed_diabetes": {"low": 0.060204834671928546, "high": 0.15447907263374613, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "value": 0.09762454054550236, "status": "fitted", "version": "nhanes-9f446c6b"}}', '{"bmi": 33.959183673, "risks": [{"band": "", "name": "aric", "risk": {"count": 59, "words": "59 in 100", "others": 41}, "range": [], "title": "Diabetes in the next 9 years (ARIC)", "caveat": "", "drivers": [{"bar": 6, "label": "Your fasting blood sugar", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with 5.0 mmol/L (90 mg/dL)"}, {"bar": 3, "label": "Your weight", "effect": "Raises it", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 2, "label": "Diabetes in your family", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone with none in their close family"}, {"bar": 2, "label": "Your ethnic background", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 1, "label": "Your blood pressure", "effect": "Raises it a little", "raises": true, "changeable": true, "comparison": "Compared with a top number of 120"}, {"bar": 1, "label": "Your age", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}], "outcome": "get type 2 diabetes in the next 9 years", "typical": {"count": 17, "words": "17 in 100", "others": 83}, "version": "1", "test_from": null, "among_diagnosed": false}, {"band": "", "name": "framingham", "risk": {"count": 27, "words": "27 in 100", "others": 73}, "range": [], "title": "Diabetes in the next 8 years (Framingham)", "caveat": "This is an older, rougher score. We show it just to compare.", "drivers": [], "outcome": "get type 2 diabetes in the next 8 years", "typical": null, "version": "1", "test_from": null, "among_diagnosed": false}], "title": "Understand your blood results", "advice": [{"note": "result in the high-risk band", "rule": "result_in_high_risk_band", "level": "see_gp", "steps": ["Have your test results with you.", "Have a blood test and a weight check at least once a year."], "action": "Ask your GP surgery for help to lower your risk", "reason": "Your blood sugar is raised, but it is below the diabetes range. Your risk of type 2 diabetes is high, and there is a lot you can do to lower it.", "source": "NICE PH38 [C]; NG3 after gestational diabetes [C for glucose, S for HbA1c]. The lines in mg/dL are our conversion. The deadline is ours.", "deadline": "Within a month", "criterion": "HbA1c 42 to 47 mmol/mol (6.0 to 6.4%) or fasting glucose 5.5 to 6.9 mmol/L (100 to 125 mg/dL); after gestational diabetes, from 39 (5.7%) or from 6.0 (108)"}, {"note": "pressure above target", "rule": "pressure_above_target", "level": "see_gp", "steps": ["Do not stop any medicine unless your doctor or nurse tells you to."], "action": "Ask your GP surgery to review your blood pressure", "reason": "Your blood pressure is above the usual target for someone who is being treated.", "source": "NICE NG136 [C under 80, S from 80]. The deadline is ours.", "deadline": "Within a month", "criterion": "On treatment, with either number at or over 140/90 mmHg; 150/90 from age 80"}], "credit": "", "scores": [], "answers": [{"key": "right-now", "label": "Signs right now", "lines": ["None of these"], "origin": "self-reported"}, {"key": "lately", "label": "Symptoms", "lines": ["None of these"], "origin": "self-reported"}, {"key": "age", "label": "Age", "lines": ["58 years"], "origin": "self-reported"}, {"key": "sex", "label": "Sex at birth", "lines": ["Male"], "origin": "self-reported"}, {"key": "diabetes", "label": "Diabetes", "lines": ["No"], "origin": "self-reported"}, {"key": "hba1c", "label": "HbA1c", "lines": ["44 mmol/mol"], "origin": "self-reported"}, {"key": "at-the-test", "label": "When you had the test", "lines": ["None of these"], "origin": "self-reported"}, {"key": "fasting-glucose", "label": "Fasting glucose", "lines": ["5.9 mmol/L"], "origin": "self-reported"}, {"key": "results-in-past-year", "label": "Test in the past 12 months", "lines": ["Yes"], "origin": "self-reported"}, {"key": "past-blood-sugar", "label": "High blood sugar in the past", "lines": ["No"], "origin": "self-reported"}, {"key": "total-cholesterol", "label": "Total cholesterol", "lines": ["5.5 mmol/L"], "origin": "self-reported"}, {"key": "hdl", "label": "HDL cholesterol", "lines": ["1.1 mmol/L"], "origin": "self-reported"}, {"key": "triglycerides", "label": "Triglycerides", "lines": ["2 mmol/L"], "origin": "self-reported"}, {"key": "sbp-mmhg", "label": "Blood pressure", "lines": ["Top number: 146 mmHg", "Bottom number: 88 mmHg"], "origin": "self-reported"}, {"key": "bp-medicine", "label": "Blood pressure medicine", "lines": ["Yes"], "origin": "self-reported"}, {"key": "height-cm", "label": "Height and weight", "lines": ["Height: 175 cm", "Weight: 104 kg"], "origin": "self-reported"}, {"key": "waist-cm", "label": "Waist", "lines": ["116 cm"], "origin": "self-reported"}, {"key": "ethnicity", "label": "Ethnic group", "lines": ["Black Caribbean"], "origin": "self-reported"}, {"key": "family", "label": "Family with diabetes", "lines": ["Mother"], "origin": "self-reported"}, {"key": "heart-disease", "label": "Heart disease", "lines": ["No"], "origin": "self-reported"}, {"key": "stroke", "label": "Stroke", "lines": ["No"], "origin": "self-reported"}, {"key": "support", "label": "Eating disorder or weight loss surgery", "lines": ["None of these"], "origin": "self-reported"}, {"key": "research-consent", "label": "Use for research", "lines": ["Yes"], "origin": "self-reported"}], "guidance": [{"name": "hba1c_high_risk", "text": "This range is 42 to 47 mmol/mol (6.0 to 6.4 per cent). Some people call it prediabetes.", "heading": "Your HbA1c is in the high-risk range", "before_figures": true}, {"name": "glucose_high_risk", "text": "This range is 5.5 to 6.9 mmol/L (100 to 125 mg/dL). Some people call it prediabetes.", "heading": "Your fasting blood sugar is in the high-risk range", "before_figures": true}, {"name": "programme_by_result", "text": "In England, the NHS Diabetes Prevention Programme helps people with a result like yours to eat well and be active. Ask your GP surgery to refer you.", "heading": "You may be able to join a free prevention programme", "before_figures": false}, {"name": "programme_priority", "text": "If places are short, people with a result like yours come first.", "heading": "You should be among the first to get a place", "before_figures": false}, {"name": "obesity", "text": "Your weight is well above the healthy range for your height and background. Losing even a little can help, and your GP surgery can tell you about support.", "heading": "You can get help with your weight", "before_figures": false}, {"name": "healthy_habits", "text": "Be active on most days, in a way that suits you. Eat plenty of vegetables and whole grains, and choose water over sugary drinks.", "heading": "Healthy habits that help", "before_figures": false}], "what_ifs": {"rows": [{"label": "As you are now", "risks": [{"count": 59, "words": "59 in 100", "others": 41}]}, {"label": "5 kg lighter", "risks": [{"count": 56, "words": "56 in 100", "others": 44}]}, {"label": "10 kg lighter", "risks": [{"count": 54, "words": "54 in 100", "others": 46}]}, {"label": "16 kg lighter", "risks": [{"count": 51, "words": "51 in 100", "others": 49}]}], "titles": ["Diabetes in the next 9 years (ARIC)"], "outcomes": ["get type 2 diabetes in the next 9 years"], "rounding_hides_a_drop": false}, "next_check": null, "why_no_figure": "", "more_questions": 0, "recheck_months": 12}', '3a5971f9', '1', NULL, '09e60da2-ae76-4813-8ed8-a764a9748056'),
	(2, '2027-01-02 15:40:05.694804+00', 2, '{"age": 58.0, "sex": "male", "egfr": 84.0, "region": "low", "stroke": "no", "thirst": "no", "thrush": "no", "smoking": "current", "confused": "no", "dbp_mmhg": 88.0, "diabetes": "type2", "sbp_mmhg": 146.0, "vomiting": "no", "ethnicity": "black_caribbean", "tiredness": "no", "hdl_mmol_l": 1.1, "albuminuria": "no", "bp_medicine": "yes", "high_ketones": "no", "slow_healing": "no", "fruity_breath": "no", "heart_disease": "no", "artery_disease": "no", "blurred_vision": "no", "deep_breathing": "no", "hba1c_mmol_mol": 58.0, "age_at_diagnosis": 50.0, "research_consent": "yes", "frequent_urination": "no", "atrial_fibrillation": "no", "unplanned_weight_loss": "no", "total_cholesterol_mmol_l": 5.5, "familial_hypercholesterolaemia": "no"}', '{"ukpds_chd": {"low": 0.13657753485364443, "high": 0.13657753485364443, "notes": [], "scale": "probability", "value": 0.13657753485364443, "status": "published", "version": "1"}, "ukpds_stroke": {"low": 0.11368075682730965, "high": 0.11368075682730965, "notes": [], "scale": "probability", "value": 0.11368075682730965, "status": "published", "version": "1"}, "score2_diabetes": {"low": 0.14248818124908302, "high": 0.14248818124908302, "notes": [], "scale": "probability", "value": 0.14248818124908302, "status": "published", "version": "1"}, "ukpds_fatal_chd": {"low": 0.08864235278481203, "high": 0.08864235278481203, "notes": [], "scale": "probability", "value": 0.08864235278481203, "status": "provisional", "version": "1"}, "ukpds_fatal_stroke": {"low": 0.018559044649509228, "high": 0.018559044649509228, "notes": [], "scale": "probability", "value": 0.018559044649509228, "status": "provisional", "version": "1"}, "ukpds_chd_recalibrated": {"low": 0.05218440908552735, "high": 0.05218440908552735, "notes": [], "scale": "probability", "value": 0.05218440908552735, "status": "published", "version": "1"}, "ukpds_stroke_recalibrated": {"low": 0.07353455260025377, "high": 0.07353455260025377, "notes": [], "scale": "probability", "value": 0.07353455260025377, "status": "published", "version": "1"}, "ukpds_fatal_chd_recalibrated": {"low": 0.016265534559259387, "high": 0.016265534559259387, "notes": [], "scale": "probability", "value": 0.016265534559259387, "status": "provisional", "version": "1"}, "ukpds_fatal_stroke_recalibrated": {"low": 0.023144735599542998, "high": 0.023144735599542998, "notes": [], "scale": "probability", "value": 0.023144735599542998, "status": "provisional", "version": "1"}}', '{"bmi": null, "risks": [{"band": "High risk", "name": "score2_diabetes", "risk": {"count": 14, "words": "14 in 100", "others": 86}, "range": [], "title": "Heart attack or stroke in the next 10 years (SCORE2-Diabetes)", "caveat": "", "drivers": [{"bar": 3, "label": "Smoking", "effect": "Raises it", "raises": true, "changeable": true, "comparison": "Compared with someone who has never smoked"}, {"bar": 2, "label": "Your sex at birth", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}, {"bar": 1, "label": "Your blood pressure", "effect": "Raises it a little", "raises": true, "changeable": true, "comparison": "Compared with a top number of 120"}, {"bar": 1, "label": "How long you have had diabetes", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone who has just found out they have it"}, {"bar": 1, "label": "Your HbA1c", "effect": "Raises it a little", "raises": true, "changeable": true, "comparison": "Compared with 48 mmol/mol (6.5 per cent)"}, {"bar": 1, "label": "Your age", "effect": "Lowers it a little", "raises": false, "changeable": false, "comparison": "Compared with someone aged 60 who has had diabetes for as long as you"}], "outcome": "have a heart attack or stroke in the next 10 years", "typical": {"count": 9, "words": "9 in 100", "others": 91}, "version": "1", "test_from": null, "among_diagnosed": true}], "title": "Check your heart risk", "advice": [{"note": "SCORE2-Diabetes high (ESC)", "rule": "high_heart_risk", "level": "see_gp", "steps": ["Ask about your blood pressure, and if a statin would help.", "Do not stop any medicine unless your doctor or nurse tells you to.", "Call 999 for chest pain, a drooping face, a weak arm or slurred speech."], "action": "Talk to your GP surgery about lowering your heart risk", "reason": "Your answers put you at high risk of a heart attack or stroke in the next 10 years. There is a lot that you and your GP can do to lower it.", "source": "ESC 2023 categories for SCORE2-Diabetes [S], which are not NICE''s treatment threshold. The deadline is ours.", "deadline": "Within a month", "criterion": "SCORE2-Diabetes 10% or more (ESC high or very high): assess with QRISK3"}, {"note": "HbA1c 58 or more: review treatment", "rule": "hba1c_above_target", "level": "see_gp", "steps": ["Do not stop any medicine unless your doctor or nurse tells you to."], "action": "Ask your GP surgery to review your diabetes treatment", "reason": "Your HbA1c is at a level where more treatment is often offered. Your own target may be different, so ask what is right for you.", "source": "NICE NG28 [C]. The deadline is ours.", "deadline": "Within a month", "criterion": "Type 2 diabetes, and HbA1c 58 mmol/mol (7.5%) or more: step up treatment, unless the target is relaxed"}, {"note": "pressure above target", "rule": "pressure_above_target", "level": "see_gp", "steps": ["Do not stop any medicine unless your doctor or nurse tells you to."], "action": "Ask your GP surgery to review your blood pressure", "reason": "Your blood pressure is above the usual target for someone who is being treated.", "source": "NICE NG136 [C under 80, S from 80]. The deadline is ours.", "deadline": "Within a month", "criterion": "On treatment, with either number at or over 140/90 mmHg; 150/90 from age 80"}], "credit": "", "scores": [], "answers": [{"key": "right-now", "label": "Signs right now", "lines": ["None of these"], "origin": "self-reported"}, {"key": "lately", "label": "Symptoms", "lines": ["None of these"], "origin": "self-reported"}, {"key": "age", "label": "Age", "lines": ["58 years"], "origin": "self-reported"}, {"key": "sex", "label": "Sex at birth", "lines": ["Male"], "origin": "self-reported"}, {"key": "diabetes", "label": "Diabetes", "lines": ["Yes, type 2"], "origin": "self-reported"}, {"key": "heart-disease", "label": "Heart disease", "lines": ["No"], "origin": "self-reported"}, {"key": "stroke", "label": "Stroke", "lines": ["No"], "origin": "self-reported"}, {"key": "conditions", "label": "Other conditions", "lines": ["None of these"], "origin": "self-reported"}, {"key": "egfr", "label": "eGFR (kidney test)", "lines": ["84 mL/min/1.73 m²"], "origin": "self-reported"}, {"key": "age-at-diagnosis", "label": "Age at diagnosis", "lines": ["50 years"], "origin": "self-reported"}, {"key": "smoking", "label": "Smoking", "lines": ["Yes"], "origin": "self-reported"}, {"key": "sbp-mmhg", "label": "Blood pressure", "lines": ["Top number: 146 mmHg", "Bottom number: 88 mmHg"], "origin": "self-reported"}, {"key": "bp-medicine", "label": "Blood pressure medicine", "lines": ["Yes"], "origin": "self-reported"}, {"key": "hba1c", "label": "HbA1c", "lines": ["58 mmol/mol"], "origin": "self-reported"}, {"key": "total-cholesterol", "label": "Total cholesterol", "lines": ["5.5 mmol/L"], "origin": "self-reported"}, {"key": "hdl", "label": "HDL cholesterol", "lines": ["1.1 mmol/L"], "origin": "self-reported"}, {"key": "ethnicity", "label": "Ethnic group", "lines": ["Black Caribbean"], "origin": "self-reported"}, {"key": "research-consent", "label": "Use for research", "lines": ["Yes"], "origin": "self-reported"}], "guidance": [{"name": "hba1c_target", "text": "The usual target is 48 mmol/mol, or 53 if your medicine can cause low blood sugar. It may be higher if you are older or frail. Have a test at least every 6 months.", "heading": "Know your HbA1c target", "before_figures": true}, {"name": "statin_needs_qrisk", "text": "A statin is a tablet that lowers cholesterol. GPs use their own score, called QRISK3, to decide when to offer one. This check cannot rule a statin in or out.", "heading": "Ask if a statin would help you", "before_figures": false}, {"name": "stop_smoking", "text": "Stopping smoking is one of the best things you can do for your health. A pharmacy or your GP surgery can tell you about free help.", "heading": "Get help to stop smoking", "before_figures": false}, {"name": "healthy_habits", "text": "Be active on most days, in a way that suits you. Eat plenty of vegetables and whole grains, and choose water over sugary drinks.", "heading": "Healthy habits that help", "before_figures": false}], "what_ifs": {"rows": [{"label": "As you are now", "risks": [{"count": 14, "words": "14 in 100", "others": 86}]}, {"label": "Not smoking", "risks": [{"count": 10, "words": "10 in 100", "others": 90}]}, {"label": "Blood pressure 10 points lower (the top number)", "risks": [{"count": 14, "words": "14 in 100", "others": 86}]}, {"label": "Cholesterol 1 mmol/L (39 mg/dL) lower", "risks": [{"count": 13, "words": "13 in 100", "others": 87}]}, {"label": "All of these together", "risks": [{"count": 9, "words": "9 in 100", "others": 91}]}], "titles": ["Heart attack or stroke in the next 10 years (SCORE2-Diabetes)"], "outcomes": ["have a heart attack or stroke in the next 10 years"], "rounding_hides_a_drop": true}, "next_check": null, "why_no_figure": "", "more_questions": 0, "recheck_months": 12}', '156b9322', '1', NULL, 'cdd7e792-352f-401c-804c-56d89bdd43f3'),
	(3, '2027-01-02 15:40:05.765451+00', 2, '{"age": 41.0, "sex": "male", "region": "low", "thirst": "no", "thrush": "no", "insulin": "no", "confused": "no", "diabetes": "type2", "vomiting": "no", "ethnicity": "black_caribbean", "height_cm": 175.0, "tiredness": "no", "weight_kg": 104.0, "high_ketones": "no", "slow_healing": "no", "fruity_breath": "no", "blurred_vision": "no", "deep_breathing": "no", "gad_antibodies": "negative", "ia2_antibodies": "not_tested", "newly_diagnosed": "yes", "age_at_diagnosis": 41.0, "research_consent": "yes", "autoimmune_disease": "no", "frequent_urination": "no", "ketones_at_diagnosis": "no", "unplanned_weight_loss": "no", "weight_at_diagnosis_kg": 106.0, "weight_loss_at_diagnosis": "no", "hba1c_at_diagnosis_mmol_mol": 66.0}', '{"type1_exeter": {"low": 0.01446968065642369, "high": 0.01446968065642369, "notes": ["developed in white European adults"], "scale": "probability", "value": 0.01446968065642369, "status": "published", "version": "1"}}', '{"bmi": 33.959183673, "risks": [], "title": "Check for signs of type 1 diabetes", "advice": [{"note": "no clear signs of type 1", "rule": "type_to_review", "level": "see_gp", "steps": ["Ask sooner if your treatment does not seem to be working.", "Do not stop any medicine unless your doctor or nurse tells you to.", "If you get very thirsty, pee much more or lose weight without trying, call your GP surgery or 111 that day."], "action": "Talk about your type at your next diabetes review", "reason": "Your answers show no clear signs of type 1 diabetes. But it can start at any age or weight, so only your diabetes team can be sure.", "source": "NICE NG17: age or BMI alone must not rule type 1 in or out [C]. The deadline is ours.", "deadline": "At your next review", "criterion": "No sign of type 1 reported, and at most one of onset under 50, BMI under 25, and autoimmune disease in the person or family"}], "credit": "", "scores": [], "answers": [{"key": "right-now", "label": "Signs right now", "lines": ["None of these"], "origin": "self-reported"}, {"key": "lately", "label": "Symptoms", "lines": ["None of these"], "origin": "self-reported"}, {"key": "age", "label": "Age", "lines": ["41 years"], "origin": "self-reported"}, {"key": "sex", "label": "Sex at birth", "lines": ["Male"], "origin": "self-reported"}, {"key": "diabetes", "label": "Diabetes", "lines": ["Yes, type 2"], "origin": "self-reported"}, {"key": "newly-diagnosed", "label": "Diagnosed in the past year", "lines": ["Yes"], "origin": "self-reported"}, {"key": "insulin", "label": "Insulin", "lines": ["No"], "origin": "self-reported"}, {"key": "ketones-mmol-l", "label": "Blood ketones today", "lines": ["I don''t know"], "origin": "unknown"}, {"key": "at-diagnosis", "label": "When diabetes was found", "lines": ["Neither of these"], "origin": "self-reported"}, {"key": "age-at-diagnosis", "label": "Age at diagnosis", "lines": ["41 years"], "origin": "self-reported"}, {"key": "height-cm", "label": "Height and weight", "lines": ["Height: 175 cm", "Weight: 104 kg"], "origin": "self-reported"}, {"key": "weight-at-diagnosis-kg", "label": "Weight at diagnosis", "lines": ["106 kg"], "origin": "self-reported"}, {"key": "hba1c-at-diagnosis", "label": "HbA1c at diagnosis", "lines": ["66 mmol/mol"], "origin": "self-reported"}, {"key": "gad-antibodies", "label": "GAD antibody test", "lines": ["Negative"], "origin": "self-reported"}, {"key": "ia2-antibodies", "label": "IA-2 antibody test", "lines": ["I have not had this test"], "origin": "self-reported"}, {"key": "autoimmune-disease", "label": "Autoimmune disease", "lines": ["No"], "origin": "self-reported"}, {"key": "ethnicity", "label": "Ethnic group", "lines": ["Black Caribbean"], "origin": "self-reported"}, {"key": "research-consent", "label": "Use for research", "lines": ["Yes"], "origin": "self-reported"}], "guidance": [{"name": "keep_taking_insulin", "text": "Nothing here is a reason to stop or cut down insulin. If you take it, only change it in the way your diabetes team has told you.", "heading": "Never stop your insulin", "before_figures": true}, {"name": "healthy_habits", "text": "Be active on most days, in a way that suits you. Eat plenty of vegetables and whole grains, and choose water over sugary drinks.", "heading": "Healthy habits that help", "before_figures": false}], "what_ifs": null, "next_check": "heart-risk", "why_no_figure": "", "more_questions": 0, "recheck_months": null}', '010e708d', '1', NULL, '378abb62-fa16-44a0-aecc-3721ed0bdbae'),
	(4, '2027-01-02 15:40:05.830492+00', 1, '{"age": 58.0, "sex": "male", "region": "low", "thirst": "no", "thrush": "no", "confused": "no", "diabetes": "none", "vomiting": "no", "waist_cm": 116.0, "ethnicity": "black_caribbean", "height_cm": 175.0, "tiredness": "no", "weight_kg": 104.0, "recent_test": "none", "active_daily": "no", "high_ketones": "no", "slow_healing": "no", "fruity_breath": "no", "blurred_vision": "no", "child_diabetes": "no", "deep_breathing": "no", "father_diabetes": "no", "mother_diabetes": "yes", "bp_medicine_ever": "yes", "research_consent": "yes", "sibling_diabetes": "no", "vegetables_daily": "no", "high_glucose_ever": "no", "frequent_urination": "no", "unplanned_weight_loss": "no", "wider_family_diabetes": "no"}', '{"ada": {"low": 7.0, "high": 8.0, "notes": ["needs high_blood_pressure"], "scale": "points", "value": null, "status": "published", "version": "1"}, "canrisk": {"low": 48.0, "high": 53.0, "notes": ["ethnicity stands in for the parents'' groups", "needs education"], "scale": "points", "value": null, "status": "published", "version": "1"}, "ausdrisk": {"low": 22.0, "high": 28.0, "notes": ["ethnicity stands in for asian_or_aboriginal_descent", "ethnicity stands in for indigenous_descent", "needs higher_risk_birthplace", "needs bp_medicine", "needs smokes_daily", "active stands in for active_weekly"], "scale": "points", "value": null, "status": "published", "version": "1"}, "findrisc": {"low": 20.0, "high": 20.0, "notes": [], "scale": "points", "value": 20.0, "status": "published", "version": "1"}, "leicester": {"low": 36.0, "high": 36.0, "notes": [], "scale": "points", "value": 36.0, "status": "published", "version": "1"}, "diabetes_10y": {"low": 0.33537013031028245, "high": 0.4983994539773428, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "value": 0.41148298618844076, "status": "fitted", "version": "nhanes-1f784774"}, "raised_blood_sugar": {"low": 0.30702547863761753, "high": 0.5652698269787014, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "value": 0.4314978841331723, "status": "fitted", "version": "nhanes-5766111c"}, "undiagnosed_diabetes": {"low": 0.06912360974485836, "high": 0.1619844552630334, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "value": 0.10698801219427795, "status": "fitted", "version": "nhanes-9f446c6b"}}', '{"bmi": 33.959183673, "risks": [{"band": "", "name": "undiagnosed_diabetes", "risk": {"count": 11, "words": "11 in 100", "others": 89}, "range": [{"count": 7, "words": "7 in 100", "others": 93}, {"count": 16, "words": "16 in 100", "others": 84}], "title": "Diabetes now", "caveat": "", "drivers": [{"bar": 10, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 6, "label": "Your ethnic background", "effect": "Raises it a lot", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 4, "label": "Your sex at birth", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}, {"bar": 3, "label": "Diabetes in your family", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone with none in their close family"}, {"bar": 2, "label": "Your age", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 2, "label": "Not being active", "effect": "Raises it a little", "raises": true, "changeable": true, "comparison": "Compared with someone who is active"}], "outcome": "have a blood test result in the diabetes range", "typical": {"count": 2, "words": "2 in 100", "others": 98}, "version": "nhanes-9f446c6b", "test_from": 3, "among_diagnosed": false}, {"band": "", "name": "raised_blood_sugar", "risk": {"count": 43, "words": "43 in 100", "others": 57}, "range": [{"count": 31, "words": "31 in 100", "others": 69}, {"count": 57, "words": "57 in 100", "others": 43}], "title": "Raised blood sugar now", "caveat": "", "drivers": [{"bar": 7, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 6, "label": "Your ethnic background", "effect": "Raises it a lot", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 3, "label": "Your age", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 2, "label": "Your sex at birth", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}, {"bar": 2, "label": "Diabetes in your family", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone with none in their close family"}], "outcome": "have raised blood sugar on a blood test", "typical": {"count": 11, "words": "11 in 100", "others": 89}, "version": "nhanes-5766111c", "test_from": null, "among_diagnosed": false}, {"band": "", "name": "diabetes_10y", "risk": {"count": 41, "words": "41 in 100", "others": 59}, "range": [{"count": 34, "words": "34 in 100", "others": 66}, {"count": 50, "words": "50 in 100", "others": 50}], "title": "Diabetes in the next 10 years", "caveat": "This figure is less sure. It rests on what people recalled about their past.", "drivers": [{"bar": 8, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 5, "label": "Diabetes in your family", "effect": "Raises it a lot", "raises": true, "changeable": false, "comparison": "Compared with someone with none in their close family"}, {"bar": 2, "label": "Your ethnic background", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 2, "label": "Your age", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 2, "label": "Your sex at birth", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}], "outcome": "be told they have diabetes in the next 10 years", "typical": {"count": 10, "words": "10 in 100", "others": 90}, "version": "nhanes-1f784774", "test_from": null, "among_diagnosed": false}], "title": "FINDRISC", "advice": [{"note": "risk at or over the blood-test threshold", "rule": "risk_above_threshold", "level": "blood_test", "steps": ["Ask for a blood sugar test. The usual one is called HbA1c, and you can eat first.", "When you have your result, we can help you make sense of it."], "action": "Ask your GP surgery for a blood test", "reason": "Your answers show that a test is worth having. It does not mean that you have diabetes: only a blood test can tell.", "source": "NICE PH38: a blood test after a high score [C]. The model, fitted on US data, and its threshold are ours. The deadline is ours.", "deadline": "Within a month", "criterion": "Modelled chance of HbA1c 48 mmol/mol (6.5%) or more is at or over the blood-test threshold, and no result from the past year"}], "credit": "From Finland: Lindström and Tuomilehto (2003).", "scores": [{"band": "High risk", "name": "findrisc", "title": "Finnish diabetes risk score (FINDRISC)", "points": "20", "meaning": "About 33 in 100 people with this score get diabetes in 10 years.", "only_to_compare": false}, {"band": "High risk", "name": "leicester", "title": "Leicester diabetes risk score", "points": "36", "meaning": "About 33 in 100 people with this score have high blood sugar.", "only_to_compare": true}], "answers": [{"key": "right-now", "label": "Signs right now", "lines": ["None of these"], "origin": "self-reported"}, {"key": "lately", "label": "Symptoms", "lines": ["None of these"], "origin": "self-reported"}, {"key": "age", "label": "Age", "lines": ["58 years"], "origin": "self-reported"}, {"key": "sex", "label": "Sex at birth", "lines": ["Male"], "origin": "self-reported"}, {"key": "diabetes", "label": "Diabetes", "lines": ["No"], "origin": "self-reported"}, {"key": "recent-test", "label": "Blood test in the past year", "lines": ["No"], "origin": "self-reported"}, {"key": "height-cm", "label": "Height and weight", "lines": ["Height: 175 cm", "Weight: 104 kg"], "origin": "self-reported"}, {"key": "waist-cm", "label": "Waist", "lines": ["116 cm"], "origin": "self-reported"}, {"key": "active-daily", "label": "Active 30 minutes a day", "lines": ["No"], "origin": "self-reported"}, {"key": "vegetables-daily", "label": "Fruit or vegetables daily", "lines": ["No"], "origin": "self-reported"}, {"key": "bp-medicine-ever", "label": "Blood pressure medicine ever", "lines": ["Yes"], "origin": "self-reported"}, {"key": "past-blood-sugar", "label": "High blood sugar in the past", "lines": ["No"], "origin": "self-reported"}, {"key": "family", "label": "Family with diabetes", "lines": ["Mother"], "origin": "self-reported"}, {"key": "ethnicity", "label": "Ethnic group", "lines": ["Black Caribbean"], "origin": "self-reported"}, {"key": "research-consent", "label": "Use for research", "lines": ["Yes"], "origin": "self-reported"}], "guidance": [{"name": "obesity", "text": "Your weight is well above the healthy range for your height and background. Losing even a little can help, and your GP surgery can tell you about support.", "heading": "You can get help with your weight", "before_figures": false}, {"name": "healthy_habits", "text": "Be active on most days, in a way that suits you. Eat plenty of vegetables and whole grains, and choose water over sugary drinks.", "heading": "Healthy habits that help", "before_figures": false}], "what_ifs": {"rows": [{"label": "As you are now", "risks": [{"count": 11, "words": "11 in 100", "others": 89}, {"count": 43, "words": "43 in 100", "others": 57}, {"count": 41, "words": "41 in 100", "others": 59}]}, {"label": "5 kg lighter", "risks": [{"count": 9, "words": "9 in 100", "others": 91}, {"count": 39, "words": "39 in 100", "others": 61}, {"count": 36, "words": "36 in 100", "others": 64}]}, {"label": "10 kg lighter", "risks": [{"count": 8, "words": "8 in 100", "others": 92}, {"count": 36, "words": "36 in 100", "others": 64}, {"count": 31, "words": "31 in 100", "others": 69}]}, {"label": "16 kg lighter", "risks": [{"count": 6, "words": "6 in 100", "others": 94}, {"count": 32, "words": "32 in 100", "others": 68}, {"count": 26, "words": "26 in 100", "others": 74}]}], "titles": ["Diabetes now", "Raised blood sugar now", "Diabetes in the next 10 years"], "outcomes": ["have a blood test result in the diabetes range", "have raised blood sugar on a blood test", "be told they have diabetes in the next 10 years"], "rounding_hides_a_drop": false}, "next_check": "blood-results", "why_no_figure": "", "more_questions": 0, "recheck_months": 12}', 'c5e0cdd8', '1', NULL, 'bb3bbd5f-77cd-4572-964e-5df93b820f16'),
	(5, '2027-01-02 15:40:05.874936+00', 0, '{"age": 25.0, "sex": "female", "region": "low", "thirst": "no", "thrush": "no", "confused": "no", "diabetes": "none", "pregnant": "no", "vomiting": "no", "height_cm": 168.0, "tiredness": "no", "weight_kg": 60.0, "recent_test": "none", "high_ketones": "no", "slow_healing": "no", "fruity_breath": "no", "blurred_vision": "no", "deep_breathing": "no", "research_consent": "no", "high_glucose_ever": "no", "frequent_urination": "no", "gestational_diabetes": "no", "unplanned_weight_loss": "no"}', '{"ada": {"low": 0.0, "high": 3.0, "notes": ["needs family_diabetes", "needs high_blood_pressure", "needs active"], "scale": "points", "value": null, "status": "published", "version": "1"}, "canrisk": {"low": 0.0, "high": 25.0, "notes": ["needs waist_cm", "needs active_daily", "needs vegetables_daily", "unknown high_blood_pressure scores 0 as on the form", "unknown family_diabetes scores 0 as on the form", "needs ethnicity", "needs education", "developed at ages 40 to 74"], "scale": "points", "value": null, "status": "published", "version": "1"}, "ausdrisk": {"low": 0.0, "high": 21.0, "notes": ["needs waist_cm", "needs indigenous_descent", "needs higher_risk_birthplace", "needs family_diabetes", "needs bp_medicine", "needs smokes_daily", "needs vegetables_daily", "needs active_weekly"], "scale": "points", "value": null, "status": "published", "version": "1"}, "findrisc": {"low": 0.0, "high": 14.0, "notes": ["needs waist_cm", "needs active_daily", "needs vegetables_daily", "needs bp_medicine_ever", "needs family_diabetes", "needs wider_family_diabetes", "developed at ages 35 to 64"], "scale": "points", "value": null, "status": "published", "version": "1"}, "leicester": {"low": 0.0, "high": 25.0, "notes": ["needs ethnicity", "needs family_diabetes", "needs waist_cm", "needs high_blood_pressure", "developed at ages 40 to 75"], "scale": "points", "value": null, "status": "published", "version": "1"}, "raised_blood_sugar": {"low": 0.0013150202335988639, "high": 0.015623547606459372, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "value": 0.004550722086178703, "status": "fitted", "version": "nhanes-5766111c"}, "undiagnosed_diabetes": {"low": 0.00017345529708703006, "high": 0.002554369320030838, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "value": 0.000666099796345429, "status": "fitted", "version": "nhanes-9f446c6b"}}', '{"bmi": 21.258503401, "risks": [{"band": "", "name": "undiagnosed_diabetes", "risk": {"count": 0, "words": "fewer than 1 in 100", "others": 100}, "range": [], "title": "Diabetes now", "caveat": "", "drivers": [{"bar": 10, "label": "Your age", "effect": "Lowers it a lot", "raises": false, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 5, "label": "Your sex at birth", "effect": "Lowers it", "raises": false, "changeable": false, "comparison": "Compared with someone born male"}, {"bar": 5, "label": "Your weight", "effect": "Lowers it", "raises": false, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}], "outcome": "have a blood test result in the diabetes range", "typical": {"count": 0, "words": "fewer than 1 in 100", "others": 100}, "version": "nhanes-9f446c6b", "test_from": 3, "among_diagnosed": false}, {"band": "", "name": "raised_blood_sugar", "risk": {"count": 0, "words": "fewer than 1 in 100", "others": 100}, "range": [{"count": 0, "words": "fewer than 1 in 100", "others": 100}, {"count": 2, "words": "2 in 100", "others": 98}], "title": "Raised blood sugar now", "caveat": "", "drivers": [{"bar": 10, "label": "Your age", "effect": "Lowers it a lot", "raises": false, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 4, "label": "Your weight", "effect": "Lowers it", "raises": false, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 4, "label": "Your sex at birth", "effect": "Lowers it", "raises": false, "changeable": false, "comparison": "Compared with someone born male"}], "outcome": "have raised blood sugar on a blood test", "typical": {"count": 1, "words": "1 in 100", "others": 99}, "version": "nhanes-5766111c", "test_from": null, "among_diagnosed": false}], "title": "Check your risk of type 2 diabetes", "advice": [{"note": "risk under the blood-test threshold", "rule": "risk_below_threshold", "level": "self_care", "steps": ["Check again sooner if your health changes.", "If you get very thirsty, pee much more or lose weight without trying, call your GP surgery or 111 that day."], "action": "Keep up healthy habits, and check again in 3 years", "reason": "Your answers do not point to a need for a diabetes test now. No check can rule it out, and your risk can change with age and weight.", "source": "NICE PH38, low band [U]. The 3 years are from NHS Health Check online [S]; PH38 is recalled as 5.", "deadline": "In 3 years", "criterion": "Modelled risk under the blood-test threshold, and no other reason to test"}], "credit": "", "scores": [], "answers": [{"key": "right-now", "label": "Signs right now", "lines": ["None of these"], "origin": "self-reported"}, {"key": "lately", "label": "Symptoms", "lines": ["None of these"], "origin": "self-reported"}, {"key": "age", "label": "Age", "lines": ["25 years"], "origin": "self-reported"}, {"key": "sex", "label": "Sex at birth", "lines": ["Female"], "origin": "self-reported"}, {"key": "pregnant", "label": "Pregnant", "lines": ["No"], "origin": "self-reported"}, {"key": "diabetes", "label": "Diabetes", "lines": ["No"], "origin": "self-reported"}, {"key": "recent-test", "label": "Blood test in the past year", "lines": ["No"], "origin": "self-reported"}, {"key": "height-cm", "label": "Height and weight", "lines": ["Height: 168 cm", "Weight: 60 kg"], "origin": "self-reported"}, {"key": "past-blood-sugar", "label": "High blood sugar in the past", "lines": ["No"], "origin": "self-reported"}, {"key": "research-consent", "label": "Use for research", "lines": ["No"], "origin": "self-reported"}], "guidance": [{"name": "healthy_habits", "text": "Be active on most days, in a way that suits you. Eat plenty of vegetables and whole grains, and choose water over sugary drinks.", "heading": "Healthy habits that help", "before_figures": false}], "what_ifs": null, "next_check": null, "why_no_figure": "", "more_questions": 12, "recheck_months": 36}', 'e91009b4', '1', NULL, 'a8ef1fd1-0def-4c70-9cd1-0285713665b6'),
	(6, '2027-01-02 15:40:05.965722+00', 1, '{"age": 58.0, "sex": "male", "region": "low", "thirst": "no", "thrush": "no", "confused": "no", "diabetes": "none", "vomiting": "no", "ethnicity": "black_caribbean", "height_cm": 175.0, "tiredness": "no", "weight_kg": 104.0, "recent_test": "none", "high_ketones": "no", "slow_healing": "no", "fruity_breath": "no", "blurred_vision": "no", "deep_breathing": "no", "research_consent": "yes", "high_glucose_ever": "no", "frequent_urination": "no", "unplanned_weight_loss": "no"}', '{"ada": {"low": 5.0, "high": 8.0, "notes": ["needs family_diabetes", "needs high_blood_pressure", "needs active"], "scale": "points", "value": null, "status": "published", "version": "1"}, "canrisk": {"low": 33.0, "high": 47.0, "notes": ["needs waist_cm", "needs active_daily", "needs vegetables_daily", "unknown high_blood_pressure scores 0 as on the form", "unknown family_diabetes scores 0 as on the form", "ethnicity stands in for the parents'' groups", "needs education"], "scale": "points", "value": null, "status": "published", "version": "1"}, "ausdrisk": {"low": 9.0, "high": 28.0, "notes": ["ethnicity stands in for asian_or_aboriginal_descent", "needs waist_cm", "ethnicity stands in for indigenous_descent", "needs higher_risk_birthplace", "needs family_diabetes", "needs bp_medicine", "needs smokes_daily", "needs vegetables_daily", "needs active_weekly"], "scale": "points", "value": null, "status": "published", "version": "1"}, "findrisc": {"low": 6.0, "high": 20.0, "notes": ["needs waist_cm", "needs active_daily", "needs vegetables_daily", "needs bp_medicine_ever", "needs family_diabetes", "needs wider_family_diabetes"], "scale": "points", "value": null, "status": "published", "version": "1"}, "leicester": {"low": 17.0, "high": 36.0, "notes": ["needs family_diabetes", "needs waist_cm", "needs high_blood_pressure"], "scale": "points", "value": null, "status": "published", "version": "1"}, "diabetes_10y": {"low": 0.15201348361585934, "high": 0.5530506940779407, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "value": 0.3103362101191221, "status": "fitted", "version": "nhanes-1f784774"}, "raised_blood_sugar": {"low": 0.2019009461761401, "high": 0.5549899399314762, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "value": 0.35966896833861645, "status": "fitted", "version": "nhanes-5766111c"}, "undiagnosed_diabetes": {"low": 0.033211780022796934, "high": 0.1643686077737449, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "value": 0.07595810611789593, "status": "fitted", "version": "nhanes-9f446c6b"}}', '{"bmi": 33.959183673, "risks": [{"band": "", "name": "undiagnosed_diabetes", "risk": {"count": 8, "words": "8 in 100", "others": 92}, "range": [{"count": 3, "words": "3 in 100", "others": 97}, {"count": 16, "words": "16 in 100", "others": 84}], "title": "Diabetes now", "caveat": "", "drivers": [{"bar": 10, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 6, "label": "Your ethnic background", "effect": "Raises it a lot", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 3, "label": "Your sex at birth", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}, {"bar": 3, "label": "Your age", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}], "outcome": "have a blood test result in the diabetes range", "typical": {"count": 2, "words": "2 in 100", "others": 98}, "version": "nhanes-9f446c6b", "test_from": 3, "among_diagnosed": false}, {"band": "", "name": "raised_blood_sugar", "risk": {"count": 36, "words": "36 in 100", "others": 64}, "range": [{"count": 20, "words": "20 in 100", "others": 80}, {"count": 55, "words": "55 in 100", "others": 45}], "title": "Raised blood sugar now", "caveat": "", "drivers": [{"bar": 7, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 6, "label": "Your ethnic background", "effect": "Raises it a lot", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 3, "label": "Your age", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 2, "label": "Your sex at birth", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}], "outcome": "have raised blood sugar on a blood test", "typical": {"count": 11, "words": "11 in 100", "others": 89}, "version": "nhanes-5766111c", "test_from": null, "among_diagnosed": false}, {"band": "", "name": "diabetes_10y", "risk": {"count": 31, "words": "31 in 100", "others": 69}, "range": [{"count": 15, "words": "15 in 100", "others": 85}, {"count": 55, "words": "55 in 100", "others": 45}], "title": "Diabetes in the next 10 years", "caveat": "This figure is less sure. It rests on what people recalled about their past.", "drivers": [{"bar": 9, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 3, "label": "Your ethnic background", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 2, "label": "Your age", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 2, "label": "Your sex at birth", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}], "outcome": "be told they have diabetes in the next 10 years", "typical": {"count": 11, "words": "11 in 100", "others": 89}, "version": "nhanes-1f784774", "test_from": null, "among_diagnosed": false}], "title": "Check your risk of type 2 diabetes", "advice": [{"note": "risk at or over the blood-test threshold", "rule": "risk_above_threshold", "level": "blood_test", "steps": ["Ask for a blood sugar test. The usual one is called HbA1c, and you can eat first.", "When you have your result, we can help you make sense of it."], "action": "Ask your GP surgery for a blood test", "reason": "Your answers show that a test is worth having. It does not mean that you have diabetes: only a blood test can tell.", "source": "NICE PH38: a blood test after a high score [C]. The model, fitted on US data, and its threshold are ours. The deadline is ours.", "deadline": "Within a month", "criterion": "Modelled chance of HbA1c 48 mmol/mol (6.5%) or more is at or over the blood-test threshold, and no result from the past year"}], "credit": "", "scores": [], "answers": [{"key": "right-now", "label": "Signs right now", "lines": ["None of these"], "origin": "self-reported"}, {"key": "lately", "label": "Symptoms", "lines": ["None of these"], "origin": "self-reported"}, {"key": "age", "label": "Age", "lines": ["58 years"], "origin": "self-reported"}, {"key": "sex", "label": "Sex at birth", "lines": ["Male"], "origin": "self-reported"}, {"key": "diabetes", "label": "Diabetes", "lines": ["No"], "origin": "self-reported"}, {"key": "recent-test", "label": "Blood test in the past year", "lines": ["No"], "origin": "self-reported"}, {"key": "height-cm", "label": "Height and weight", "lines": ["Height: 175 cm", "Weight: 104 kg"], "origin": "self-reported"}, {"key": "past-blood-sugar", "label": "High blood sugar in the past", "lines": ["No"], "origin": "self-reported"}, {"key": "ethnicity", "label": "Ethnic group", "lines": ["Black Caribbean"], "origin": "self-reported"}, {"key": "research-consent", "label": "Use for research", "lines": ["Yes"], "origin": "self-reported"}], "guidance": [{"name": "obesity", "text": "Your weight is well above the healthy range for your height and background. Losing even a little can help, and your GP surgery can tell you about support.", "heading": "You can get help with your weight", "before_figures": false}, {"name": "healthy_habits", "text": "Be active on most days, in a way that suits you. Eat plenty of vegetables and whole grains, and choose water over sugary drinks.", "heading": "Healthy habits that help", "before_figures": false}], "what_ifs": {"rows": [{"label": "As you are now", "risks": [{"count": 8, "words": "8 in 100", "others": 92}, {"count": 36, "words": "36 in 100", "others": 64}, {"count": 31, "words": "31 in 100", "others": 69}]}, {"label": "5 kg lighter", "risks": [{"count": 6, "words": "6 in 100", "others": 94}, {"count": 32, "words": "32 in 100", "others": 68}, {"count": 26, "words": "26 in 100", "others": 74}]}, {"label": "10 kg lighter", "risks": [{"count": 5, "words": "5 in 100", "others": 95}, {"count": 29, "words": "29 in 100", "others": 71}, {"count": 22, "words": "22 in 100", "others": 78}]}, {"label": "16 kg lighter", "risks": [{"count": 4, "words": "4 in 100", "others": 96}, {"count": 25, "words": "25 in 100", "others": 75}, {"count": 18, "words": "18 in 100", "others": 82}]}], "titles": ["Diabetes now", "Raised blood sugar now", "Diabetes in the next 10 years"], "outcomes": ["have a blood test result in the diabetes range", "have raised blood sugar on a blood test", "be told they have diabetes in the next 10 years"], "rounding_hides_a_drop": false}, "next_check": "blood-results", "why_no_figure": "", "more_questions": 13, "recheck_months": 12}', 'e91009b4', '1', NULL, '654633ca-45f3-491b-8562-4e72944f7a41'),
	(7, '2027-01-02 15:40:06.025689+00', 1, '{"age": 58.0, "sex": "male", "region": "low", "thirst": "no", "thrush": "no", "confused": "no", "diabetes": "none", "vomiting": "no", "ethnicity": "black_caribbean", "height_cm": 175.0, "tiredness": "no", "weight_kg": 98.0, "recent_test": "none", "high_ketones": "no", "slow_healing": "no", "fruity_breath": "no", "blurred_vision": "no", "deep_breathing": "no", "research_consent": "yes", "high_glucose_ever": "no", "frequent_urination": "no", "unplanned_weight_loss": "no"}', '{"ada": {"low": 5.0, "high": 8.0, "notes": ["needs family_diabetes", "needs high_blood_pressure", "needs active"], "scale": "points", "value": null, "status": "published", "version": "1"}, "canrisk": {"low": 33.0, "high": 47.0, "notes": ["needs waist_cm", "needs active_daily", "needs vegetables_daily", "unknown high_blood_pressure scores 0 as on the form", "unknown family_diabetes scores 0 as on the form", "ethnicity stands in for the parents'' groups", "needs education"], "scale": "points", "value": null, "status": "published", "version": "1"}, "ausdrisk": {"low": 9.0, "high": 28.0, "notes": ["ethnicity stands in for asian_or_aboriginal_descent", "needs waist_cm", "ethnicity stands in for indigenous_descent", "needs higher_risk_birthplace", "needs family_diabetes", "needs bp_medicine", "needs smokes_daily", "needs vegetables_daily", "needs active_weekly"], "scale": "points", "value": null, "status": "published", "version": "1"}, "findrisc": {"low": 6.0, "high": 20.0, "notes": ["needs waist_cm", "needs active_daily", "needs vegetables_daily", "needs bp_medicine_ever", "needs family_diabetes", "needs wider_family_diabetes"], "scale": "points", "value": null, "status": "published", "version": "1"}, "leicester": {"low": 17.0, "high": 36.0, "notes": ["needs family_diabetes", "needs waist_cm", "needs high_blood_pressure"], "scale": "points", "value": null, "status": "published", "version": "1"}, "diabetes_10y": {"low": 0.12247054173668483, "high": 0.49066608447902127, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "value": 0.25720818403713686, "status": "fitted", "version": "nhanes-1f784774"}, "raised_blood_sugar": {"low": 0.1720501154990771, "high": 0.5095013996764682, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "value": 0.3172197477874033, "status": "fitted", "version": "nhanes-5766111c"}, "undiagnosed_diabetes": {"low": 0.02662709563558577, "high": 0.13946167269606602, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "value": 0.06242662612662963, "status": "fitted", "version": "nhanes-9f446c6b"}}', '{"bmi": 32.0, "risks": [{"band": "", "name": "undiagnosed_diabetes", "risk": {"count": 6, "words": "6 in 100", "others": 94}, "range": [{"count": 3, "words": "3 in 100", "others": 97}, {"count": 14, "words": "14 in 100", "others": 86}], "title": "Diabetes now", "caveat": "", "drivers": [{"bar": 8, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 6, "label": "Your ethnic background", "effect": "Raises it a lot", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 3, "label": "Your sex at birth", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}, {"bar": 3, "label": "Your age", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}], "outcome": "have a blood test result in the diabetes range", "typical": {"count": 2, "words": "2 in 100", "others": 98}, "version": "nhanes-9f446c6b", "test_from": 3, "among_diagnosed": false}, {"band": "", "name": "raised_blood_sugar", "risk": {"count": 32, "words": "32 in 100", "others": 68}, "range": [{"count": 17, "words": "17 in 100", "others": 83}, {"count": 51, "words": "51 in 100", "others": 49}], "title": "Raised blood sugar now", "caveat": "", "drivers": [{"bar": 6, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 6, "label": "Your ethnic background", "effect": "Raises it a lot", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 3, "label": "Your age", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 2, "label": "Your sex at birth", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}], "outcome": "have raised blood sugar on a blood test", "typical": {"count": 11, "words": "11 in 100", "others": 89}, "version": "nhanes-5766111c", "test_from": null, "among_diagnosed": false}, {"band": "", "name": "diabetes_10y", "risk": {"count": 26, "words": "26 in 100", "others": 74}, "range": [{"count": 12, "words": "12 in 100", "others": 88}, {"count": 49, "words": "49 in 100", "others": 51}], "title": "Diabetes in the next 10 years", "caveat": "This figure is less sure. It rests on what people recalled about their past.", "drivers": [{"bar": 8, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 3, "label": "Your ethnic background", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 2, "label": "Your age", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 2, "label": "Your sex at birth", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}], "outcome": "be told they have diabetes in the next 10 years", "typical": {"count": 11, "words": "11 in 100", "others": 89}, "version": "nhanes-1f784774", "test_from": null, "among_diagnosed": false}], "title": "Check your risk of type 2 diabetes", "advice": [{"note": "risk at or over the blood-test threshold", "rule": "risk_above_threshold", "level": "blood_test", "steps": ["Ask for a blood sugar test. The usual one is called HbA1c, and you can eat first.", "When you have your result, we can help you make sense of it."], "action": "Ask your GP surgery for a blood test", "reason": "Your answers show that a test is worth having. It does not mean that you have diabetes: only a blood test can tell.", "source": "NICE PH38: a blood test after a high score [C]. The model, fitted on US data, and its threshold are ours. The deadline is ours.", "deadline": "Within a month", "criterion": "Modelled chance of HbA1c 48 mmol/mol (6.5%) or more is at or over the blood-test threshold, and no result from the past year"}], "credit": "", "scores": [], "answers": [{"key": "right-now", "label": "Signs right now", "lines": ["None of these"], "origin": "self-reported"}, {"key": "lately", "label": "Symptoms", "lines": ["None of these"], "origin": "self-reported"}, {"key": "age", "label": "Age", "lines": ["58 years"], "origin": "self-reported"}, {"key": "sex", "label": "Sex at birth", "lines": ["Male"], "origin": "self-reported"}, {"key": "diabetes", "label": "Diabetes", "lines": ["No"], "origin": "self-reported"}, {"key": "recent-test", "label": "Blood test in the past year", "lines": ["No"], "origin": "self-reported"}, {"key": "height-cm", "label": "Height and weight", "lines": ["Height: 175 cm", "Weight: 98 kg"], "origin": "clinician"}, {"key": "past-blood-sugar", "label": "High blood sugar in the past", "lines": ["No"], "origin": "self-reported"}, {"key": "ethnicity", "label": "Ethnic group", "lines": ["Black Caribbean"], "origin": "self-reported"}, {"key": "research-consent", "label": "Use for research", "lines": ["Yes"], "origin": "self-reported"}], "guidance": [{"name": "obesity", "text": "Your weight is well above the healthy range for your height and background. Losing even a little can help, and your GP surgery can tell you about support.", "heading": "You can get help with your weight", "before_figures": false}, {"name": "healthy_habits", "text": "Be active on most days, in a way that suits you. Eat plenty of vegetables and whole grains, and choose water over sugary drinks.", "heading": "Healthy habits that help", "before_figures": false}], "what_ifs": {"rows": [{"label": "As you are now", "risks": [{"count": 6, "words": "6 in 100", "others": 94}, {"count": 32, "words": "32 in 100", "others": 68}, {"count": 26, "words": "26 in 100", "others": 74}]}, {"label": "5 kg lighter", "risks": [{"count": 5, "words": "5 in 100", "others": 95}, {"count": 28, "words": "28 in 100", "others": 72}, {"count": 22, "words": "22 in 100", "others": 78}]}, {"label": "10 kg lighter", "risks": [{"count": 4, "words": "4 in 100", "others": 96}, {"count": 25, "words": "25 in 100", "others": 75}, {"count": 18, "words": "18 in 100", "others": 82}]}, {"label": "15 kg lighter", "risks": [{"count": 3, "words": "3 in 100", "others": 97}, {"count": 21, "words": "21 in 100", "others": 79}, {"count": 14, "words": "14 in 100", "others": 86}]}], "titles": ["Diabetes now", "Raised blood sugar now", "Diabetes in the next 10 years"], "outcomes": ["have a blood test result in the diabetes range", "have raised blood sugar on a blood test", "be told they have diabetes in the next 10 years"], "rounding_hides_a_drop": false}, "next_check": "blood-results", "why_no_figure": "", "more_questions": 13, "recheck_months": 12}', 'e91009b4', '1', 6, 'b96701c6-1c1c-4dd1-a122-035d170b572d'),
	(8, '2027-01-02 15:40:06.148271+00', 1, '{"age": 50.0, "sex": "male", "active": "no", "region": "low", "thirst": "no", "thrush": "no", "confused": "no", "diabetes": "none", "vomiting": "no", "ethnicity": "black_caribbean", "height_cm": 175.0, "tiredness": "no", "weight_kg": 104.0, "recent_test": "none", "high_ketones": "no", "slow_healing": "no", "fruity_breath": "no", "blurred_vision": "no", "child_diabetes": "no", "deep_breathing": "no", "father_diabetes": "no", "mother_diabetes": "yes", "research_consent": "yes", "sibling_diabetes": "no", "high_glucose_ever": "no", "frequent_urination": "no", "high_blood_pressure": "yes", "unplanned_weight_loss": "no", "wider_family_diabetes": "no"}', '{"ada": {"low": 8.0, "high": 8.0, "notes": [], "scale": "points", "value": 8.0, "status": "published", "version": "1"}, "canrisk": {"low": 34.0, "high": 47.0, "notes": ["needs waist_cm", "active stands in for active_daily", "needs vegetables_daily", "ethnicity stands in for the parents'' groups", "needs education"], "scale": "points", "value": null, "status": "published", "version": "1"}, "ausdrisk": {"low": 12.0, "high": 26.0, "notes": ["ethnicity stands in for asian_or_aboriginal_descent", "needs waist_cm", "ethnicity stands in for indigenous_descent", "needs higher_risk_birthplace", "needs bp_medicine", "needs smokes_daily", "needs vegetables_daily", "active stands in for active_weekly"], "scale": "points", "value": null, "status": "published", "version": "1"}, "findrisc": {"low": 12.0, "high": 19.0, "notes": ["needs waist_cm", "active stands in for active_daily", "needs vegetables_daily", "needs bp_medicine_ever"], "scale": "points", "value": null, "status": "published", "version": "1"}, "leicester": {"low": 27.0, "high": 36.0, "notes": ["needs waist_cm"], "scale": "points", "value": null, "status": "published", "version": "1"}, "diabetes_10y": {"low": 0.32834891539056066, "high": 0.4634838237125369, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "value": 0.38670638414687064, "status": "fitted", "version": "nhanes-1f784774"}, "raised_blood_sugar": {"low": 0.20099090566660147, "high": 0.49643278856687173, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "value": 0.33243534054034574, "status": "fitted", "version": "nhanes-5766111c"}, "undiagnosed_diabetes": {"low": 0.039645311771246416, "high": 0.15589406990718274, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "value": 0.08030460023690741, "status": "fitted", "version": "nhanes-9f446c6b"}}', '{"bmi": 33.959183673, "risks": [{"band": "", "name": "undiagnosed_diabetes", "risk": {"count": 8, "words": "8 in 100", "others": 92}, "range": [{"count": 4, "words": "4 in 100", "others": 96}, {"count": 16, "words": "16 in 100", "others": 84}], "title": "Diabetes now", "caveat": "", "drivers": [{"bar": 9, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 5, "label": "Your ethnic background", "effect": "Raises it a lot", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 4, "label": "Your sex at birth", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}, {"bar": 3, "label": "Diabetes in your family", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone with none in their close family"}, {"bar": 2, "label": "Not being active", "effect": "Raises it a little", "raises": true, "changeable": true, "comparison": "Compared with someone who is active"}, {"bar": 1, "label": "Your age", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 1, "label": "Having high blood pressure", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone who has never had it"}], "outcome": "have a blood test result in the diabetes range", "typical": {"count": 2, "words": "2 in 100", "others": 98}, "version": "nhanes-9f446c6b", "test_from": 3, "among_diagnosed": false}, {"band": "", "name": "raised_blood_sugar", "risk": {"count": 33, "words": "33 in 100", "others": 67}, "range": [{"count": 20, "words": "20 in 100", "others": 80}, {"count": 50, "words": "50 in 100", "others": 50}], "title": "Raised blood sugar now", "caveat": "", "drivers": [{"bar": 7, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 6, "label": "Your ethnic background", "effect": "Raises it a lot", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 2, "label": "Your sex at birth", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}, {"bar": 2, "label": "Diabetes in your family", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone with none in their close family"}, {"bar": 2, "label": "Your age", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 1, "label": "Not being active", "effect": "Raises it a little", "raises": true, "changeable": true, "comparison": "Compared with someone who is active"}], "outcome": "have raised blood sugar on a blood test", "typical": {"count": 8, "words": "8 in 100", "others": 92}, "version": "nhanes-5766111c", "test_from": null, "among_diagnosed": false}, {"band": "", "name": "diabetes_10y", "risk": {"count": 39, "words": "39 in 100", "others": 61}, "range": [{"count": 33, "words": "33 in 100", "others": 67}, {"count": 46, "words": "46 in 100", "others": 54}], "title": "Diabetes in the next 10 years", "caveat": "This figure is less sure. It rests on what people recalled about their past.", "drivers": [{"bar": 8, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 5, "label": "Diabetes in your family", "effect": "Raises it a lot", "raises": true, "changeable": false, "comparison": "Compared with someone with none in their close family"}, {"bar": 2, "label": "Your ethnic background", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 2, "label": "Your sex at birth", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}, {"bar": 1, "label": "Your age", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 1, "label": "Having high blood pressure", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone who has never had it"}], "outcome": "be told they have diabetes in the next 10 years", "typical": {"count": 9, "words": "9 in 100", "others": 91}, "version": "nhanes-1f784774", "test_from": null, "among_diagnosed": false}], "title": "ADA risk test", "advice": [{"note": "risk at or over the blood-test threshold", "rule": "risk_above_threshold", "level": "blood_test", "steps": ["Ask for a blood sugar test. The usual one is called HbA1c, and you can eat first.", "When you have your result, we can help you make sense of it."], "action": "Ask your GP surgery for a blood test", "reason": "Your answers show that a test is worth having. It does not mean that you have diabetes: only a blood test can tell.", "source": "NICE PH38: a blood test after a high score [C]. The model, fitted on US data, and its threshold are ours. The deadline is ours.", "deadline": "Within a month", "criterion": "Modelled chance of HbA1c 48 mmol/mol (6.5%) or more is at or over the blood-test threshold, and no result from the past year"}], "credit": "From the American Diabetes Association, based on work by Bang and others (2009).", "scores": [{"band": "Raised risk", "name": "ada", "title": "American Diabetes Association risk test", "points": "8", "meaning": "People with this score are more likely to have diabetes or high blood sugar.", "only_to_compare": false}], "answers": [{"key": "right-now", "label": "Signs right now", "lines": ["None of these"], "origin": "self-reported"}, {"key": "lately", "label": "Symptoms", "lines": ["None of these"], "origin": "self-reported"}, {"key": "age", "label": "Age", "lines": ["50 years"], "origin": "self-reported"}, {"key": "sex", "label": "Sex at birth", "lines": ["Male"], "origin": "self-reported"}, {"key": "diabetes", "label": "Diabetes", "lines": ["No"], "origin": "self-reported"}, {"key": "recent-test", "label": "Blood test in the past year", "lines": ["No"], "origin": "self-reported"}, {"key": "height-cm", "label": "Height and weight", "lines": ["Height: 175 cm", "Weight: 104 kg"], "origin": "self-reported"}, {"key": "past-blood-sugar", "label": "High blood sugar in the past", "lines": ["No"], "origin": "self-reported"}, {"key": "family", "label": "Family with diabetes", "lines": ["Mother"], "origin": "self-reported"}, {"key": "high-blood-pressure", "label": "High blood pressure", "lines": ["Yes"], "origin": "self-reported"}, {"key": "active", "label": "Active", "lines": ["No"], "origin": "self-reported"}, {"key": "ethnicity", "label": "Ethnic group", "lines": ["Black Caribbean"], "origin": "self-reported"}, {"key": "research-consent", "label": "Use for research", "lines": ["Yes"], "origin": "self-reported"}], "guidance": [{"name": "obesity", "text": "Your weight is well above the healthy range for your height and background. Losing even a little can help, and your GP surgery can tell you about support.", "heading": "You can get help with your weight", "before_figures": false}, {"name": "healthy_habits", "text": "Be active on most days, in a way that suits you. Eat plenty of vegetables and whole grains, and choose water over sugary drinks.", "heading": "Healthy habits that help", "before_figures": false}], "what_ifs": {"rows": [{"label": "As you are now", "risks": [{"count": 8, "words": "8 in 100", "others": 92}, {"count": 33, "words": "33 in 100", "others": 67}, {"count": 39, "words": "39 in 100", "others": 61}]}, {"label": "5 kg lighter", "risks": [{"count": 7, "words": "7 in 100", "others": 93}, {"count": 30, "words": "30 in 100", "others": 70}, {"count": 34, "words": "34 in 100", "others": 66}]}, {"label": "10 kg lighter", "risks": [{"count": 6, "words": "6 in 100", "others": 94}, {"count": 27, "words": "27 in 100", "others": 73}, {"count": 29, "words": "29 in 100", "others": 71}]}, {"label": "16 kg lighter", "risks": [{"count": 5, "words": "5 in 100", "others": 95}, {"count": 23, "words": "23 in 100", "others": 77}, {"count": 24, "words": "24 in 100", "others": 76}]}], "titles": ["Diabetes now", "Raised blood sugar now", "Diabetes in the next 10 years"], "outcomes": ["have a blood test result in the diabetes range", "have raised blood sugar on a blood test", "be told they have diabetes in the next 10 years"], "rounding_hides_a_drop": false}, "next_check": "blood-results", "why_no_figure": "", "more_questions": 0, "recheck_months": 12}', 'ded71ab2', '1', NULL, 'b131cd4a-672f-49a2-8e62-b86689cb0cec');
SELECT pg_catalog.setval('public.accounts_recoverycode_id_seq', 10, true);
SELECT pg_catalog.setval('public.audit_entry_id_seq', 10, true);
SELECT pg_catalog.setval('public.auth_group_id_seq', 1, false);
SELECT pg_catalog.setval('public.auth_group_permissions_id_seq', 1, false);
SELECT pg_catalog.setval('public.auth_permission_id_seq', 148, true);
SELECT pg_catalog.setval('public.django_content_type_id_seq', 37, true);
SELECT pg_catalog.setval('public.django_migrations_id_seq', 78, true);
SELECT pg_catalog.setval('public.otp_totp_totpdevice_id_seq', 2, true);
SELECT pg_catalog.setval('public.practices_decision_id_seq', 1, true);
SELECT pg_catalog.setval('public.practices_demo_id_seq', 1, false);
SELECT pg_catalog.setval('public.practices_membership_id_seq', 1, true);
SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 1, false);
SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 1, false);
SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 1, false);
SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 1, false);
SELECT pg_catalog.setval('public.programme_filepiece_id_seq', 1, true);
SELECT pg_catalog.setval('public.programme_usedversion_id_seq', 1, false);
SELECT pg_catalog.setval('public.results_result_id_seq', 47, true);
SELECT pg_catalog.setval('public.results_withdrawal_id_seq', 1, false);
ALTER TABLE ONLY public.accounts_invitation
    ADD CONSTRAINT accounts_invitation_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.accounts_recoverycode
    ADD CONSTRAINT accounts_recoverycode_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.accounts_staffsession
    ADD CONSTRAINT accounts_staffsession_pkey PRIMARY KEY (session_key);
ALTER TABLE ONLY public.accounts_user
    ADD CONSTRAINT accounts_user_email_key UNIQUE (email);
ALTER TABLE ONLY public.accounts_user
    ADD CONSTRAINT accounts_user_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.audit_entry
    ADD CONSTRAINT audit_entry_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_group
    ADD CONSTRAINT auth_group_name_key UNIQUE (name);
ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_group_id_permission_id_0cd325b0_uniq UNIQUE (group_id, permission_id);
ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_group
    ADD CONSTRAINT auth_group_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_content_type_id_codename_01ab375a_uniq UNIQUE (content_type_id, codename);
ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.django_content_type
    ADD CONSTRAINT django_content_type_app_label_model_76bd3d3b_uniq UNIQUE (app_label, model);
ALTER TABLE ONLY public.django_content_type
    ADD CONSTRAINT django_content_type_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.django_migrations
    ADD CONSTRAINT django_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.django_session
    ADD CONSTRAINT django_session_pkey PRIMARY KEY (session_key);
ALTER TABLE ONLY public.programme_usedversion
    ADD CONSTRAINT noted_once UNIQUE (model_name, version);
ALTER TABLE ONLY public.practices_membership
    ADD CONSTRAINT one_role_each UNIQUE (user_id, practice_id);
ALTER TABLE ONLY public.otp_totp_totpdevice
    ADD CONSTRAINT otp_totp_totpdevice_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.programme_filepiece
    ADD CONSTRAINT piece_once UNIQUE (release_id, name, "position");
ALTER TABLE ONLY public.practices_apitoken
    ADD CONSTRAINT practices_apitoken_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practices_apitoken
    ADD CONSTRAINT practices_apitoken_secret_hash_key UNIQUE (secret_hash);
ALTER TABLE ONLY public.practices_carer
    ADD CONSTRAINT practices_carer_pkey PRIMARY KEY (identity_id);
ALTER TABLE ONLY public.practices_checkinvitation
    ADD CONSTRAINT practices_checkinvitation_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practices_checkinvitation
    ADD CONSTRAINT practices_checkinvitation_secret_hash_key UNIQUE (secret_hash);
ALTER TABLE ONLY public.practices_decision
    ADD CONSTRAINT practices_decision_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practices_demo
    ADD CONSTRAINT practices_demo_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practices_identity
    ADD CONSTRAINT practices_identity_pkey PRIMARY KEY (review_id);
ALTER TABLE ONLY public.practices_membership
    ADD CONSTRAINT practices_membership_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practices_practice
    ADD CONSTRAINT practices_practice_inbox_owner_id_key UNIQUE (inbox_owner_id);
ALTER TABLE ONLY public.practices_practice
    ADD CONSTRAINT practices_practice_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practices_practice
    ADD CONSTRAINT practices_practice_slug_key UNIQUE (slug);
ALTER TABLE ONLY public.practices_review
    ADD CONSTRAINT practices_review_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practices_review
    ADD CONSTRAINT practices_review_result_id_key UNIQUE (result_id);
ALTER TABLE ONLY public.practices_review
    ADD CONSTRAINT practices_review_sent_result_id_key UNIQUE (sent_result_id);
ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_unique UNIQUE (task_name, periodic_id, defer_timestamp);
ALTER TABLE ONLY public.procrastinate_workers
    ADD CONSTRAINT procrastinate_workers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.programme_filepiece
    ADD CONSTRAINT programme_filepiece_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.programme_release
    ADD CONSTRAINT programme_release_number_key UNIQUE (number);
ALTER TABLE ONLY public.programme_release
    ADD CONSTRAINT programme_release_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.programme_released
    ADD CONSTRAINT programme_released_pkey PRIMARY KEY (submission_id);
ALTER TABLE ONLY public.programme_snapshot
    ADD CONSTRAINT programme_snapshot_pkey PRIMARY KEY (section);
ALTER TABLE ONLY public.programme_usedversion
    ADD CONSTRAINT programme_usedversion_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.programme_workbook
    ADD CONSTRAINT programme_workbook_pkey PRIMARY KEY (release_id);
ALTER TABLE ONLY public.questionnaires_approval
    ADD CONSTRAINT questionnaires_approval_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.questionnaires_closedcheck
    ADD CONSTRAINT questionnaires_closedcheck_pkey PRIMARY KEY (slug);
ALTER TABLE ONLY public.questionnaires_submission
    ADD CONSTRAINT questionnaires_submission_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.results_result
    ADD CONSTRAINT results_result_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.results_result
    ADD CONSTRAINT results_result_submission_id_key UNIQUE (submission_id);
ALTER TABLE ONLY public.results_withdrawal
    ADD CONSTRAINT results_withdrawal_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.riskportal_earliercode
    ADD CONSTRAINT riskportal_earliercode_pkey PRIMARY KEY (code_hash);
ALTER TABLE ONLY public.riskportal_tally
    ADD CONSTRAINT riskportal_tally_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.questionnaires_submission
    ADD CONSTRAINT submission_code UNIQUE (code_hash);
ALTER TABLE ONLY public.results_withdrawal
    ADD CONSTRAINT withdrawn_once UNIQUE (model_name, version);
CREATE INDEX accounts_invitation_invited_by_id_94a21efc ON public.accounts_invitation USING btree (invited_by_id);
CREATE INDEX accounts_recoverycode_user_id_994761d3 ON public.accounts_recoverycode USING btree (user_id);
CREATE INDEX accounts_staffsession_expire_date_c73234c2 ON public.accounts_staffsession USING btree (expire_date);
CREATE INDEX accounts_staffsession_session_key_1bd1b42a_like ON public.accounts_staffsession USING btree (session_key varchar_pattern_ops);
CREATE INDEX accounts_staffsession_user_id_6e112d64 ON public.accounts_staffsession USING btree (user_id);
CREATE INDEX accounts_user_email_b2644a56_like ON public.accounts_user USING btree (email varchar_pattern_ops);
CREATE INDEX assigned ON public.practices_review USING btree (assigned_to_id, practice_id, level DESC, waiting_since, id) WHERE (closed_at IS NULL);
CREATE INDEX audit_by_action ON public.audit_entry USING btree (practice_id, action, id);
CREATE INDEX audit_by_actor ON public.audit_entry USING btree (practice_id, actor_id, id);
CREATE INDEX audit_by_practice ON public.audit_entry USING btree (practice_id, id);
CREATE INDEX audit_by_subject ON public.audit_entry USING btree (subject);
CREATE INDEX audit_of_no_practice ON public.audit_entry USING btree (id) WHERE (practice_id IS NULL);
CREATE INDEX auth_group_name_a6ea08ec_like ON public.auth_group USING btree (name varchar_pattern_ops);
CREATE INDEX auth_group_permissions_group_id_b120cbf9 ON public.auth_group_permissions USING btree (group_id);
CREATE INDEX auth_group_permissions_permission_id_84c5c92e ON public.auth_group_permissions USING btree (permission_id);
CREATE INDEX auth_permission_content_type_id_2f476e4b ON public.auth_permission USING btree (content_type_id);
CREATE INDEX django_session_expire_date_a5c62663 ON public.django_session USING btree (expire_date);
CREATE INDEX django_session_session_key_c0390e0f_like ON public.django_session USING btree (session_key varchar_pattern_ops);
CREATE INDEX filed ON public.practices_review USING btree (practice_id, closed_at DESC) WHERE (NOT (closed_at IS NULL));
CREATE INDEX identity_date_of_birth ON public.practices_identity USING btree (practice_id, date_of_birth);
CREATE INDEX identity_family_first ON public.practices_identity USING btree (practice_id, family_first);
CREATE INDEX identity_given_first ON public.practices_identity USING btree (practice_id, given_first);
CREATE INDEX identity_nhs_number ON public.practices_identity USING btree (practice_id, nhs_number);
CREATE INDEX identity_postcode ON public.practices_identity USING btree (practice_id, postcode);
CREATE INDEX idx_procrastinate_jobs_worker_not_null ON public.procrastinate_jobs USING btree (worker_id) WHERE ((worker_id IS NOT NULL) AND (status = 'doing'::public.procrastinate_job_status));
CREATE INDEX idx_procrastinate_workers_last_heartbeat ON public.procrastinate_workers USING btree (last_heartbeat);
CREATE INDEX inbox ON public.practices_review USING btree (practice_id, level DESC, waiting_since, id) WHERE (closed_at IS NULL);
CREATE INDEX kept ON public.questionnaires_submission USING btree (kept_for) WHERE (kept_for IS NOT NULL);
CREATE INDEX newest_reviews ON public.practices_review USING btree (practice_id, sent_at DESC);
CREATE UNIQUE INDEX one_user_per_email ON public.accounts_user USING btree (lower((email)::text));
CREATE INDEX otp_totp_totpdevice_user_id_0fb18292 ON public.otp_totp_totpdevice USING btree (user_id);
CREATE INDEX practices_apitoken_practice_id_20793121 ON public.practices_apitoken USING btree (practice_id);
CREATE INDEX practices_apitoken_secret_hash_6a03da31_like ON public.practices_apitoken USING btree (secret_hash varchar_pattern_ops);
CREATE INDEX practices_checkinvitation_practice_id_dcdf5e6d ON public.practices_checkinvitation USING btree (practice_id);
CREATE INDEX practices_checkinvitation_secret_hash_3f6f9907_like ON public.practices_checkinvitation USING btree (secret_hash varchar_pattern_ops);
CREATE INDEX practices_decision_decided_by_id_85e69da4 ON public.practices_decision USING btree (decided_by_id);
CREATE INDEX practices_decision_review_id_1dca5477 ON public.practices_decision USING btree (review_id);
CREATE INDEX practices_identity_matched_by_id_a734578b ON public.practices_identity USING btree (matched_by_id);
CREATE INDEX practices_membership_practice_id_24aebac8 ON public.practices_membership USING btree (practice_id);
CREATE INDEX practices_membership_user_id_5f879272 ON public.practices_membership USING btree (user_id);
CREATE INDEX practices_practice_slug_2971ac9a_like ON public.practices_practice USING btree (slug varchar_pattern_ops);
CREATE INDEX practices_review_assigned_to_id_b84f23d2 ON public.practices_review USING btree (assigned_to_id);
CREATE INDEX practices_review_opened_by_id_24013970 ON public.practices_review USING btree (opened_by_id);
CREATE INDEX practices_review_patient_37414df6 ON public.practices_review USING btree (patient);
CREATE INDEX procrastinate_events_job_id_fkey_v1 ON public.procrastinate_events USING btree (job_id);
CREATE INDEX procrastinate_jobs_id_lock_idx_v1 ON public.procrastinate_jobs USING btree (id, lock) WHERE (status = ANY (ARRAY['todo'::public.procrastinate_job_status, 'doing'::public.procrastinate_job_status]));
CREATE UNIQUE INDEX procrastinate_jobs_lock_idx_v1 ON public.procrastinate_jobs USING btree (lock) WHERE (status = 'doing'::public.procrastinate_job_status);
CREATE INDEX procrastinate_jobs_priority_idx_v1 ON public.procrastinate_jobs USING btree (priority DESC, id) WHERE (status = 'todo'::public.procrastinate_job_status);
CREATE INDEX procrastinate_jobs_queue_name_idx_v1 ON public.procrastinate_jobs USING btree (queue_name);
CREATE UNIQUE INDEX procrastinate_jobs_queueing_lock_idx_v1 ON public.procrastinate_jobs USING btree (queueing_lock) WHERE (status = 'todo'::public.procrastinate_job_status);
CREATE INDEX procrastinate_periodic_defers_job_id_fkey_v1 ON public.procrastinate_periodic_defers USING btree (job_id);
CREATE INDEX programme_snapshot_section_4d3be0e6_like ON public.programme_snapshot USING btree (section varchar_pattern_ops);
CREATE INDEX questionnaires_closedcheck_slug_c84f8adf_like ON public.questionnaires_closedcheck USING btree (slug varchar_pattern_ops);
CREATE INDEX questionnaires_submission_follows_id_5ad8b535 ON public.questionnaires_submission USING btree (follows_id);
CREATE INDEX questionnaires_submission_person_12f0cbf4 ON public.questionnaires_submission USING btree (person);
CREATE INDEX recalled ON public.practices_review USING btree (practice_id, level DESC, waiting_since, id) WHERE ((closed_at IS NULL) AND is_recall);
CREATE INDEX recalls ON public.practices_review USING btree (practice_id, recall_on) WHERE (recall_on IS NOT NULL);
CREATE INDEX review_changes ON public.practices_review USING btree (practice_id, changed_at, id);
CREATE INDEX riskportal_earliercode_code_hash_f9446c03_like ON public.riskportal_earliercode USING btree (code_hash varchar_pattern_ops);
CREATE INDEX riskportal_earliercode_submission_id_e466b7d3 ON public.riskportal_earliercode USING btree (submission_id);
CREATE INDEX submission_holder ON public.questionnaires_submission USING btree (holder);
CREATE INDEX unread_reviews ON public.practices_review USING btree (waiting_since) WHERE ((closed_at IS NULL) AND (level >= 2) AND (read_at IS NULL));
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_entry FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_audit_change();
ALTER TABLE public.audit_entry ENABLE ALWAYS TRIGGER append_only;
CREATE TRIGGER erased AFTER DELETE ON public.questionnaires_submission FOR EACH ROW EXECUTE FUNCTION public.leave_research();
CREATE TRIGGER never_updated BEFORE UPDATE ON public.results_result FOR EACH ROW EXECUTE FUNCTION public.refuse_result_update();
CREATE TRIGGER procrastinate_jobs_notify_queue_job_aborted_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN (((old.abort_requested = false) AND (new.abort_requested = true) AND (new.status = 'doing'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_notify_queue_abort_job_v1();
CREATE TRIGGER procrastinate_jobs_notify_queue_job_inserted_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_notify_queue_job_inserted_v1();
CREATE TRIGGER procrastinate_trigger_abort_requested_events_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.abort_requested = true)) EXECUTE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1();
CREATE TRIGGER procrastinate_trigger_delete_jobs_v1 BEFORE DELETE ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_unlink_periodic_defers_v1();
CREATE TRIGGER procrastinate_trigger_scheduled_events_v1 AFTER INSERT OR UPDATE ON public.procrastinate_jobs FOR EACH ROW WHEN (((new.scheduled_at IS NOT NULL) AND (new.status = 'todo'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1();
CREATE TRIGGER procrastinate_trigger_status_events_insert_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1();
CREATE TRIGGER procrastinate_trigger_status_events_update_v1 AFTER UPDATE OF status ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_update_v1();
CREATE TRIGGER withdrawn AFTER UPDATE OF for_research ON public.questionnaires_submission FOR EACH ROW WHEN ((old.for_research AND (NOT new.for_research))) EXECUTE FUNCTION public.leave_research();
ALTER TABLE ONLY public.accounts_invitation
    ADD CONSTRAINT accounts_invitation_invited_by_id_94a21efc_fk_accounts_user_id FOREIGN KEY (invited_by_id) REFERENCES public.accounts_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.accounts_recoverycode
    ADD CONSTRAINT accounts_recoverycode_user_id_994761d3_fk_accounts_user_id FOREIGN KEY (user_id) REFERENCES public.accounts_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.accounts_staffsession
    ADD CONSTRAINT accounts_staffsession_user_id_6e112d64_fk_accounts_user_id FOREIGN KEY (user_id) REFERENCES public.accounts_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissio_permission_id_84c5c92e_fk_auth_perm FOREIGN KEY (permission_id) REFERENCES public.auth_permission(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_group_id_b120cbf9_fk_auth_group_id FOREIGN KEY (group_id) REFERENCES public.auth_group(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_content_type_id_2f476e4b_fk_django_co FOREIGN KEY (content_type_id) REFERENCES public.django_content_type(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.otp_totp_totpdevice
    ADD CONSTRAINT otp_totp_totpdevice_user_id_0fb18292_fk_accounts_user_id FOREIGN KEY (user_id) REFERENCES public.accounts_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_apitoken
    ADD CONSTRAINT practices_apitoken_practice_id_20793121_fk_practices FOREIGN KEY (practice_id) REFERENCES public.practices_practice(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_carer
    ADD CONSTRAINT practices_carer_identity_id_0dbd922f_fk_practices FOREIGN KEY (identity_id) REFERENCES public.practices_identity(review_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_checkinvitation
    ADD CONSTRAINT practices_checkinvit_practice_id_dcdf5e6d_fk_practices FOREIGN KEY (practice_id) REFERENCES public.practices_practice(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_decision
    ADD CONSTRAINT practices_decision_decided_by_id_85e69da4_fk_accounts_user_id FOREIGN KEY (decided_by_id) REFERENCES public.accounts_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_decision
    ADD CONSTRAINT practices_decision_review_id_1dca5477_fk_practices_review_id FOREIGN KEY (review_id) REFERENCES public.practices_review(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_identity
    ADD CONSTRAINT practices_identity_matched_by_id_a734578b_fk_accounts_user_id FOREIGN KEY (matched_by_id) REFERENCES public.accounts_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_identity
    ADD CONSTRAINT practices_identity_practice_id_f7ae3a23_fk_practices FOREIGN KEY (practice_id) REFERENCES public.practices_practice(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_identity
    ADD CONSTRAINT practices_identity_review_id_6ec3c26f_fk_practices_review_id FOREIGN KEY (review_id) REFERENCES public.practices_review(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_membership
    ADD CONSTRAINT practices_membership_practice_id_24aebac8_fk_practices FOREIGN KEY (practice_id) REFERENCES public.practices_practice(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_membership
    ADD CONSTRAINT practices_membership_user_id_5f879272_fk_accounts_user_id FOREIGN KEY (user_id) REFERENCES public.accounts_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_practice
    ADD CONSTRAINT practices_practice_inbox_owner_id_40ca7253_fk_practices FOREIGN KEY (inbox_owner_id) REFERENCES public.practices_membership(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_review
    ADD CONSTRAINT practices_review_assigned_to_id_b84f23d2_fk_practices FOREIGN KEY (assigned_to_id) REFERENCES public.practices_membership(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_review
    ADD CONSTRAINT practices_review_opened_by_id_24013970_fk_practices FOREIGN KEY (opened_by_id) REFERENCES public.practices_membership(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_review
    ADD CONSTRAINT practices_review_practice_id_072a6135_fk_practices_practice_id FOREIGN KEY (practice_id) REFERENCES public.practices_practice(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_review
    ADD CONSTRAINT practices_review_result_id_3fadfe98_fk_results_result_id FOREIGN KEY (result_id) REFERENCES public.results_result(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_review
    ADD CONSTRAINT practices_review_sent_result_id_ac66f06c_fk_results_result_id FOREIGN KEY (sent_result_id) REFERENCES public.results_result(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.procrastinate_workers(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id);
ALTER TABLE ONLY public.programme_filepiece
    ADD CONSTRAINT programme_filepiece_release_id_d622a928_fk_programme_release_id FOREIGN KEY (release_id) REFERENCES public.programme_release(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.programme_workbook
    ADD CONSTRAINT programme_workbook_release_id_1f7aded8_fk_programme_release_id FOREIGN KEY (release_id) REFERENCES public.programme_release(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.questionnaires_submission
    ADD CONSTRAINT questionnaires_submi_follows_id_5ad8b535_fk_questionn FOREIGN KEY (follows_id) REFERENCES public.questionnaires_submission(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.results_result
    ADD CONSTRAINT results_result_submission_id_491c8986_fk_questionn FOREIGN KEY (submission_id) REFERENCES public.questionnaires_submission(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.riskportal_earliercode
    ADD CONSTRAINT riskportal_earlierco_submission_id_e466b7d3_fk_questionn FOREIGN KEY (submission_id) REFERENCES public.questionnaires_submission(id) DEFERRABLE INITIALLY DEFERRED;
